#include "sys/input.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "sys/output.h"

enum { READ_SIZE = 128 * 1024 };

static bool read_all(int fd, const char *name, Buffer *bytes, Error *error)
{
	for (;;) {
		buffer_reserve(bytes, bytes->length ? 1 : READ_SIZE);
		ssize_t got = read(fd, bytes->data + bytes->length, bytes->capacity - bytes->length - 1);
		if (got == 0)
			return true;
		if (got < 0 && errno != EINTR)
			return fail(error, "%s: cannot read it: %s", name, strerror(errno));
		bytes->length += got > 0 ? (size_t)got : 0;
		if (bytes->length > MAX_INPUT_BYTES)
			return fail(error, "%s: over the limit of %d MB for one file", name,
			            MAX_INPUT_BYTES >> 20);
	}
}

bool input_load_open(Input *input, int fd, const char *name, Error *error)
{
	*input = (Input){0};
	if (read_all(fd, name, &input->bytes, error) &&
	    source_decode(&input->source, name, buffer_span(&input->bytes), &input->decoded, error))
		return true;
	input_free(input);
	return false;
}

bool input_load(Input *input, const char *path, Error *error)
{
	int fd = open(path, O_RDONLY);
	if (fd < 0)
		return fail(error, "%s: cannot open it: %s", path, strerror(errno));
	bool loaded = input_load_open(input, fd, path, error);
	close(fd);
	return loaded;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool is_open_on(int fd, const struct stat *file)
{
	struct stat opened;
	return fstat(fd, &opened) == 0 && is_same_file(&opened, file);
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

static int open_in_this_folder(const struct stat *file)
{
	DIR *folder = opendir(".");
	if (!folder)
		return -1;
	int fd = -1;
	struct stat named;
	for (const struct dirent *entry; fd < 0 && (entry = readdir(folder));)
		if (stat(entry->d_name, &named) == 0 && is_same_file(&named, file))
			fd = open(entry->d_name, O_RDONLY);
	closedir(folder);
	return fd;
}

/*
 * Standard output is open for writing alone. Linux will open it afresh to read, macOS will tell its
 * name, and elsewhere it must be looked for.
 */
static int open_output_to_read(const struct stat *out)
{
	const char *name = "/dev/stdout";
#ifdef F_GETPATH
	char path[PATH_MAX];
	if (fcntl(STDOUT_FILENO, F_GETPATH, path) != -1)
		name = path;
#endif
	int fd = open(name, O_RDONLY);
	return fd >= 0 ? fd : open_in_this_folder(out);
}

static bool output_holds(const struct stat *out, Span bytes)
{
	int fd = open_output_to_read(out);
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
	    !output_holds(&out, span_head(bytes, (size_t)out.st_size)))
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
	Input input;
	Error error;
	if (!input_load_open(&input, fd, standard ? "stdin" : path, &error))
		die(&error);
	if (!standard)
		close(fd);
	return input;
}

void input_free(Input *input)
{
	buffer_free(&input->bytes);
	buffer_free(&input->decoded);
}

Span input_as_copied(const Input *input)
{
	Span bytes = buffer_span(&input->bytes);
	return source_is_utf16(bytes) ? input->source.text : bytes;
}

/* A line ends with LF, CRLF or CR. */
Span input_first_lines(const Input *input, int count)
{
	Span bytes = input_as_copied(input);
	size_t length = 0;
	while (count > 0 && length < bytes.length) {
		char c = bytes.at[length++];
		count -= c == '\n' || (c == '\r' && !span_starts(span_from(bytes, length), "\n"));
	}
	return span_head(bytes, length);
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
