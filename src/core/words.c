#include "core/words.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/numbers.h"

enum { COMPARED_LETTERS = 40 };

static int fold(char letter)
{
    return letter == '_' || letter == ' ' ? '-' : tolower((unsigned char)letter);
}

bool words_equal(const char *a, const char *b)
{
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

int words_find(const char *word, const char *const *list)
{
    for (int i = 0; list[i]; i++)
        if (words_equal(word, list[i]))
            return i;
    return -1;
}

/* Levenshtein's edit distance, keeping one row of the table. */
static int distance(const char *a, const char *b)
{
    int a_length = (int)strnlen(a, COMPARED_LETTERS), b_length = (int)strnlen(b, COMPARED_LETTERS);
    int row[COMPARED_LETTERS + 1];
    for (int j = 0; j <= COMPARED_LETTERS; j++)
        row[j] = j;
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int replaced = diagonal + (fold(a[i - 1]) != fold(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

const char *words_nearest(const char *word, const char *const *list)
{
    const char *nearest = "";
    int least = INT_MAX;
    for (; *list; list++) {
        int slips = distance(word, *list);
        if (slips < least) {
            least = slips;
            nearest = *list;
        }
    }
    return nearest;
}

bool words_choose(const char *word, const char *const *list, const char *what, int *index,
                  struct failure *failure)
{
    int found = words_find(word, list);
    if (found < 0)
        return FAIL(failure, "unknown %s '%s'; did you mean '%s'?", what, word,
                    words_nearest(word, list));
    *index = found;
    return true;
}

bool words_to_bool(const char *text, bool *value, struct failure *failure)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    int index = 0;
    if (!words_choose(text, words, "value", &index, failure))
        return false;
    *value = index % 2;
    return true;
}

bool words_to_int(const char *text, int64_t low, int64_t high, int64_t *value,
                  struct failure *failure)
{
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < low || number > high)
        return FAIL(failure, "'%s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                    high);
    *value = number;
    return true;
}

/* Reads digits with at most one point as digits * 10^exponent. Returns how many it saw. */
static int scan_digits(const char **text, int64_t *digits, int *exponent)
{
    enum { KEPT_BELOW = 100000000 }; /* nine digits, so that times `unit` fits 64 bits */
    int seen = 0;
    bool past_point = false;
    for (; isdigit((unsigned char)**text) || (**text == '.' && !past_point); ++*text) {
        if (**text == '.') {
            past_point = true;
            continue;
        }
        seen++;
        if (*digits < KEPT_BELOW) {
            *digits = *digits * 10 + (**text - '0');
            *exponent -= past_point;
        } else {
            *exponent += !past_point;
        }
    }
    return seen;
}

bool words_scan_decimal(const char **text, int32_t unit, int32_t *value)
{
    const char *at = *text;
    bool negative = *at == '-';
    at += *at == '-' || *at == '+';
    int64_t size = 0;
    int exponent = 0;
    if (!scan_digits(&at, &size, &exponent))
        return false;
    if (*at == 'e' || *at == 'E') {
        char *end = NULL;
        long power = strtol(at + 1, &end, 10);
        if (end == at + 1 || power < -99 || power > 99)
            return false;
        exponent += (int)power;
        at = end;
    }
    size *= unit;
    for (; exponent > 0 && size <= INT32_MAX; exponent--)
        size *= 10;
    for (; exponent < 0; exponent++)
        size = (size + (exponent == -1 ? 5 : 0)) / 10;
    if (size > INT32_MAX)
        return false;
    *value = (int32_t)(negative ? -size : size);
    *text = at;
    return true;
}
