/* Makes the gallery's pages from the table of operations.
 *
 *     img-pages PAGE   prints the Markdown or manual page with its list made anew
 *     img-pages        prints the arguments that make each picture, one picture a line */
#include <stdio.h>
#include <string.h>

#include "img/catalogue.h"

#define LIST_STARTS "make gallery writes from here"
#define LIST_ENDS "make gallery writes up to here"

static const char *ending_of(const struct operation *operation)
{
    return operation->animated ? "gif" : "png";
}

static void print_command(const struct group *group, const struct operation *operation)
{
    (void)group;
    if (!operation->prints)
        printf("%s ../%s.%s\n", operation->example, operation->name, ending_of(operation));
}

/* Puts a backslash before each of the `special` characters. */
static void print_escaped(const char *text, const char *special)
{
    for (; *text; text++)
        printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
}

/* Every picture that the example reads. */
static void print_sources(const char *example)
{
    for (const char *word = example; *word;) {
        int length = (int)strcspn(word, " :,");
        if (length > 4 && !strncmp(word + length - 4, ".png", 4))
            printf("![%.*s](gallery/sources/%.*s) ", length, word, length, word);
        word += length + (word[length] != '\0');
    }
}

static void print_markdown(const struct group *group, const struct operation *operation)
{
    if (operation == group->operations)
        printf("\n### %s\n\n| Operation | Before | After |\n|---|---|---|\n", group->name);
    printf("| **`");
    print_escaped(catalogue_synopsis(operation).text, "|");
    printf("`**<br>");
    print_escaped(operation->help, "|*");
    printf("<br>`%s` | ", operation->example);
    print_sources(operation->example);
    if (operation->prints)
        printf("| text |\n");
    else
        printf("| ![%s](gallery/%s.%s) |\n", operation->name, operation->name,
               ending_of(operation));
}

static void print_manual(const struct group *group, const struct operation *operation)
{
    if (operation == group->operations)
        printf(".SS %s\n", group->name);
    printf(".TP\n.B ");
    print_escaped(catalogue_synopsis(operation).text, "-");
    printf("\n\\&");
    print_escaped(operation->help, "-");
    printf("\n.br\nExample: \\fI");
    print_escaped(operation->example, "-");
    printf("\\fP\n");
}

static void print_each(void (*print)(const struct group *, const struct operation *))
{
    for (const struct group *group = catalogue_groups; group->name; group++)
        for (const struct operation *operation = group->operations; operation->name; operation++)
            print(group, operation);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_each(print_command);
        return 0;
    }
    FILE *page = fopen(argv[1], "r");
    if (!page) {
        perror(argv[1]);
        return 1;
    }
    bool markdown = strstr(argv[1], ".md"), in_list = false;
    for (char line[4096]; fgets(line, sizeof line, page);) {
        if (in_list && strstr(line, LIST_ENDS)) {
            print_each(markdown ? print_markdown : print_manual);
            fputs(markdown ? "\n" : "", stdout);
            in_list = false;
        }
        if (!in_list)
            fputs(line, stdout);
        in_list |= strstr(line, LIST_STARTS) != NULL;
    }
    fclose(page);
    return in_list;
}
