/* Runs a command and prints its processor time in microseconds and its peak memory in KiB. A child
 * starts with its parent's peak, so the parent has to be small. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct rusage usage;
    int status;
    if (argc < 2)
        return 2;
    if (fork() == 0) {
        execvp(argv[1], argv + 1);
        perror(argv[1]);
        return 1;
    }
    if (wait3(&status, 0, &usage) < 0 || status)
        return 1;
    printf("%lld %ld\n",
           (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL + usage.ru_utime.tv_usec +
               usage.ru_stime.tv_usec,
           usage.ru_maxrss);
    return 0;
}
