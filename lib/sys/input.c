#include "sys/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "sys/output.h"

enum { READ_SIZE = 128 * 1024 };

Input input_read_open(int fd, const char *name)
{
	Input input = {0};
	Buffer *bytes = &input.bytes;
	for (;;) {
		if (!buffer_reserve(bytes, bytes->length ? 1 : READ_SIZE))
			die_input("%s: out of memory", name);
		ssize_t got = read(fd, bytes->data + bytes->length, bytes->capacity - bytes->length - 1);
		if (got == 0)
			break;
		if (got < 0 && errno != EINTR)
			die_input("%s: cannot read it: %s", name, strerror(errno));
		bytes->length += got > 0 ? (size_t)got : 0;
		if (bytes->length > MAX_INPUT_BYTES)
			die_input("%s: over the limit of %d MB for one file", name, MAX_INPUT_BYTES >> 20);
	}
	Error error;
	if (!source_decode(&input.source, name, buffer_span(bytes), &input.decoded, &error))
		die(&error);
	return input;
}

bool is_open_on(int fd, const struct stat *file)
{
	struct stat opened;
	return fstat(fd, &opened) == 0 && opened.st_dev == file->st_dev &&
	       opened.st_ino == file->st_ino;
}

/* After '>>FILE 2>&1', the refusal itself would spoil the file. */
static void keep_messages_out_of(const struct stat *file)
{
	if (file->st_size && is_open_on(STDERR_FILENO, file))
		close(STDERR_FILENO);
}

void refuse_output_to(const struct stat *file, const char *mend)
{
	if (!S_ISREG(file->st_mode) || !is_open_on(STDOUT_FILENO, file))
		return;
	keep_messages_out_of(file);
	die_input("input and output are the same file; %s%s", mend,
	          file->st_size ? ""
	                        : ". The shell has emptied it, but FILE~ is the backup that keep left: "
	                          "cp FILE~ FILE");
}

/* Standard output is open for writing alone, so this is false where it cannot be opened afresh. */
static bool output_holds(Span bytes)
{
	int fd = open("/dev/stdout", O_RDONLY);
	if (fd < 0)
		return false;
	while (bytes.length) {
		char block[BUFSIZ];
		ssize_t got = read(fd, block, span_head(bytes, sizeof block).length);
		if (got <= 0 || memcmp(block, bytes.at, (size_t)got) != 0)
			break;
		bytes = span_from(bytes, (size_t)got);
	}
	close(fd);
	return !bytes.length;
}

void refuse_doubling(const Input *input)
{
	Span bytes = buffer_span(&input->bytes);
	struct stat out;
	if (fstat(STDOUT_FILENO, &out) != 0 || !S_ISREG(out.st_mode) || !out.st_size ||
	    out.st_size > (off_t)bytes.length || !(fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND) ||
	    !output_holds(span_head(bytes, (size_t)out.st_size)))
		return;
	keep_messages_out_of(&out);
	die_input("'>>' would add to a file that holds this log already, and spoil it; end the "
	          "pipeline with '| keep FILE'");
}

Input input_read(const char *path)
{
	bool standard = !path || strcmp(path, "-") == 0;
	int fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
	if (fd < 0)
		die_input("%s: cannot open it: %s", path, strerror(errno));
	struct stat file;
	if (fd != STDOUT_FILENO && fstat(fd, &file) == 0)
		refuse_output_to(&file, "end the pipeline with '| keep FILE'");
	Input input = input_read_open(fd, standard ? "stdin" : path);
	if (!standard)
		close(fd);
	return input;
}

void input_free(Input *input)
{
	buffer_free(&input->bytes);
	buffer_free(&input->decoded);
}

bool input_is_empty(const Input *input)
{
	Span text = input->source.text;
	for (size_t i = 0; i < text.length; i++)
		if (!is_blank(text.at[i]) && text.at[i] != '\n')
			return false;
	return true;
}

bool input_is_idle(void)
{
	struct stat in, null;
	if (fstat(STDIN_FILENO, &in) != 0)
		return true;
	if (!S_ISCHR(in.st_mode))
		return false;
	return isatty(STDIN_FILENO) || (stat("/dev/null", &null) == 0 && in.st_rdev == null.st_rdev);
}
