/* Standard output, checked, and the ways that a tool can end. */
#include "sys/sys.h"

static const char *tool_name = "vedette";

void output_begin(const char *tool)
{
	tool_name = tool;
	signal(SIGXFSZ, SIG_IGN);
}

bool write_all(int fd, Span bytes)
{
	while (bytes.length) {
		ssize_t written = write(fd, bytes.at, bytes.length);
		if (written < 0 && errno != EINTR)
			return false;
		if (written > 0)
			bytes = span_from(bytes, (size_t)written);
	}
	return true;
}

static _Noreturn void die_of_write(void)
{
	/* Seen only where the caller ignores SIGPIPE. */
	if (errno == EPIPE)
		_exit(EXIT_BAD_INPUT);
	die_input("cannot write to standard output: %s", strerror(errno));
}

void output_write(Span bytes)
{
	if (!write_all(STDOUT_FILENO, bytes))
		die_of_write();
}

void output_flush(Buffer *buffer)
{
	output_write(buffer_span(buffer));
	buffer->length = 0;
}

ExitStatus output_finish(Buffer *buffer)
{
	output_flush(buffer);
	buffer_free(buffer);
	/* Some file systems report a failed write only now. */
	if (close(STDOUT_FILENO) != 0 && errno != EBADF && errno != EINTR)
		die_of_write();
	return EXIT_OK;
}

void warn(const Error *error)
{
	Buffer text = {0};
	error_format(error, tool_name, &text);
	write_all(STDERR_FILENO, buffer_span(&text));
	buffer_free(&text);
}

/*
 * A tool that fails writes nothing, and the next stage would say that its input is empty. So it
 * sets the time of the pipe between them, where the system allows, as a sign that the cause has
 * been told.
 */
enum { TIME_OF_FAILURE = 1 };

static _Noreturn void leave(ExitStatus status)
{
	struct stat out;
	if (fstat(STDOUT_FILENO, &out) == 0 && S_ISFIFO(out.st_mode))
		futimens(STDOUT_FILENO, (struct timespec[]){{TIME_OF_FAILURE, 0}, {TIME_OF_FAILURE, 0}});
	_exit((int)status);
}

void leave_if_earlier_stage_failed(void)
{
	struct stat in;
	if (fstat(STDIN_FILENO, &in) == 0 && S_ISFIFO(in.st_mode) && in.st_mtime == TIME_OF_FAILURE)
		leave(EXIT_BAD_INPUT);
}

/* Not exit(): nothing is buffered, and a leak checker has nothing to say about a tool that dies. */
_Noreturn void die(const Error *error)
{
	warn(error);
	leave(error->blame == BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT);
}

_Noreturn void die_at(Origin line, const char *message)
{
	Error error;
	fail_at(&error, line, NULL, "%s", message);
	die(&error);
}

_Noreturn void die_with(ExitStatus status, const char *format, ...)
{
	Error error = {0};
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error.message, sizeof error.message, format, arguments);
	va_end(arguments);
	warn(&error);
	leave(status);
}

void make_folder(const char *name)
{
	if (mkdir(name, 0777) != 0 && errno != EEXIST)
		die_input("%s: cannot make the folder: %s", name, strerror(errno));
}

bool open_pipe(int ends[2])
{
	int first[2];
	if (pipe(first) != 0)
		return false;
	for (int i = 0; i < 2; i++) {
		ends[i] = fcntl(first[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
		close(first[i]);
	}
	return ends[0] >= 0 && ends[1] >= 0;
}
