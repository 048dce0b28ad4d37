/* A plug-in for QEMU's user mode that counts the instructions in each stretch of stretches.c,
 * and in each function over all of them. The program must have its symbols and one thread. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The parts of qemu-plugin.h (version 1) that are used. Debian does not ship that header. */
struct qemu_plugin_tb;
struct qemu_plugin_insn;
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *block, size_t index);
const char *qemu_plugin_insn_symbol(const struct qemu_plugin_insn *instruction);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
                                           void (*call)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *block,
                                          void (*call)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *block, int add_operation,
                                              void *counter, uint64_t amount);
void qemu_plugin_register_atexit_cb(uint64_t id, void (*call)(uint64_t, void *), void *data);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);
const int qemu_plugin_version = 1;

enum { MAX_FUNCTIONS = 4096 };

static struct function {
    const char *name;
    uint64_t now, total; /* in this stretch, and in those before */
} functions[MAX_FUNCTIONS];
static int function_count;

static void on_begin(unsigned processor, void *data)
{
    (void)processor, (void)data;
    for (int i = 0; i < function_count; i++)
        functions[i].now = 0;
}

static void on_end(unsigned processor, void *data)
{
    (void)processor, (void)data;
    uint64_t sum = 0;
    for (int i = 0; i < function_count; i++) {
        sum += functions[i].now;
        functions[i].total += functions[i].now;
    }
    fprintf(stderr, "instructions %" PRIu64 "\n", sum);
}

static bool starts_with(const char *name, const char *start)
{
    return !strncmp(name, start, strlen(start));
}

/* The first block of a function to be translated is its entry. */
static void on_translate(uint64_t id, struct qemu_plugin_tb *block)
{
    (void)id;
    const char *name = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
    name = name ? name : "?";
    int number = 0;
    while (number < function_count && strcmp(functions[number].name, name) != 0)
        number++;
    if (number == MAX_FUNCTIONS)
        abort();
    if (number == function_count) {
        functions[function_count++].name = name;
        if (starts_with(name, "stretch_begins"))
            qemu_plugin_register_vcpu_tb_exec_cb(block, on_begin, 0, NULL);
        if (starts_with(name, "stretch_ends"))
            qemu_plugin_register_vcpu_tb_exec_cb(block, on_end, 0, NULL);
    }
    qemu_plugin_register_vcpu_tb_exec_inline(block, 0, &functions[number].now,
                                             qemu_plugin_tb_n_insns(block));
}

static void on_exit_print(uint64_t id, void *data)
{
    (void)id, (void)data;
    for (int i = 0; i < function_count; i++)
        fprintf(stderr, "function %s %" PRIu64 "\n", functions[i].name, functions[i].total);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_atexit_cb(id, on_exit_print, NULL);
    return 0;
}
