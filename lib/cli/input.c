#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output.h"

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

static void refuse_output_to_input(int fd)
{
	struct stat in, out;
	if (fd != STDOUT_FILENO && fstat(fd, &in) == 0 && S_ISREG(in.st_mode) &&
	    fstat(STDOUT_FILENO, &out) == 0 && in.st_dev == out.st_dev && in.st_ino == out.st_ino)
		die_input("input and output are the same file; end the pipeline with '| keep FILE'%s",
		          in.st_size ? ""
		                     : ". The shell has emptied it, but FILE~ is the backup that keep "
		                       "left: cp FILE~ FILE");
}

Input input_read(const char *path)
{
	bool standard = !path || strcmp(path, "-") == 0;
	int fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
	if (fd < 0)
		die_input("%s: cannot open it: %s", path, strerror(errno));
	refuse_output_to_input(fd);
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
