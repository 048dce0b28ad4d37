#include "img/command.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "img/catalogue.h"
#include "img/input.h"

static bool is_operation(const char *word)
{
    struct failure unused;
    return catalogue_find(word, &unused);
}

static bool check_one_standard_input(const struct command *command, struct failure *failure)
{
    int readers = !strcmp(command->input, "-");
    for (const struct step *step = command->steps; step < command->steps + command->step_count;
         step++)
        for (int i = 0; i < OPERATION_MAX_PARAMETERS; i++)
            readers += step->operation->parameters[i].kind == PARAMETER_PICTURE &&
                       step->arguments[i].given && !strcmp(step->arguments[i].text, "-");
    return readers <= 1 ||
           FAIL(failure, "standard input can give only one picture; '-' is read twice");
}

static bool plan_output(struct command *command, const char *word, struct failure *failure)
{
    struct output *output = &command->output;
    const struct operation *last = NULL, *animated = NULL;
    for (int i = 0; i < command->step_count; i++) {
        last = command->steps[i].operation;
        if (animated && last->animated)
            return FAIL(failure, "%s cannot follow %s: a chain has one animated operation at most",
                        last->name, animated->name);
        animated = last->animated ? last : animated;
    }
    output->quality = command->quality;
    output_name(output, word);
    command->ends_in_text =
        last && last->text_ending &&
        (!strcasecmp(output->ending, last->text_ending) || (last->prints && !strcmp(word, "-")));
    return output_plan(output,
                       command->ends_in_text ? OUTPUT_TEXT
                       : animated            ? OUTPUT_ANIMATION
                                             : OUTPUT_PICTURE,
                       failure);
}

bool command_parse(struct command *command, char *const *words, int count, struct failure *failure)
{
    if (count < 2)
        return FAIL(failure,
                    "%s missing; the usage is skerry-img IN [OP[:ARG,...]]... OUT, and "
                    "--help says more",
                    count ? "OUT is" : "IN and OUT are");
    if (is_operation(words[0]) && access(words[0], F_OK))
        return FAIL(failure, "IN comes before the operations, as in skerry-img in.png %s out.png",
                    words[0]);
    bool lacks_output = is_operation(words[count - 1]);
    command->input = words[0];
    command->steps = picture_scratch(count, sizeof *command->steps, failure);
    if (!command->steps)
        return false;
    for (int i = 1; i < count - !lacks_output; i++)
        if (!step_parse(&command->steps[command->step_count++], words[i], failure))
            return false;
    if (lacks_output && !command->steps[command->step_count - 1].operation->prints)
        return FAIL(failure, "OUT is missing after %s", words[count - 1]);
    return check_one_standard_input(command, failure) &&
           plan_output(command, lacks_output ? "-" : words[count - 1], failure);
}

/* Runs the steps from job->step on, and writes the result unless one of them has seen to that. */
static bool run_steps(struct job *job, int delay_ms, struct failure *failure)
{
    struct command *command = job->command;
    for (; job->step < command->step_count; job->step++) {
        const struct step *step = &command->steps[job->step];
        if (job->progress)
            command->meter.label = step->operation->name;
        if (!step->operation->run(job, step->arguments, failure))
            return FAIL_AT(failure, "%s", step->operation->name);
        if (step->operation->animated)
            return true;
    }
    return command->ends_in_text || output_add(&command->output, &job->picture, delay_ms, failure);
}

bool job_emit(struct job *job, const struct picture *frame, int delay_ms, struct failure *failure)
{
    struct job rest = {.command = job->command, .step = job->step + 1};
    bool good = picture_copy(&rest.picture, frame, failure) &&
                run_steps(&rest, max_int(delay_ms, 1), failure);
    picture_free(&rest.picture);
    return good;
}

int job_variant(const struct job *job)
{
    return job->command->steps[job->step].operation->variant;
}

bool job_ends_in_text(const struct job *job)
{
    return job->command->ends_in_text && job->step == job->command->step_count - 1;
}

FILE *job_text(const struct job *job, struct failure *failure)
{
    struct command *command = job->command;
    meter_clear(&command->meter);
    fflush(stdout);
    if (job_ends_in_text(job))
        return output_stream(&command->output, failure);
    return command->ends_in_text || strcmp(command->output.path, "-") != 0 ? stdout : stderr;
}

bool command_run(struct command *command, struct failure *failure)
{
    struct job job = {.progress = meter_start(&command->meter), .command = command};
    bool good = input_read(&job.picture, command->input, command->frame, &command->facts, failure);
    for (int i = 0; good && i < command->step_count; i++)
        good = step_load(&command->steps[i], failure);
    good = good && run_steps(&job, 0, failure);
    meter_clear(&command->meter);
    picture_free(&job.picture);
    return output_finish(&command->output, good, failure);
}

void command_free(struct command *command)
{
    for (int i = 0; i < command->step_count; i++)
        step_free(&command->steps[i]);
    free(command->steps);
}
