#include "sys/keyboard.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "sys/output.h"
#include "text/text.h"

/* Strict POSIX mode hides this on the BSDs, where it has always had the same number. */
#ifndef SIGWINCH
#define SIGWINCH 28
#endif

enum { NO_BYTE = -1, WOKEN = -2, INPUT_ENDED = -3 };
enum { SEQUENCE_MS = 50 }; /* the longest gap between the bytes of one key */

static const char TAKE[] = "\033[?1049h\033[?25l\033[?7l";
static const char RELEASE[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

static int wake_pipe[2];
static volatile sig_atomic_t closing_signal, must_suspend, must_retake;
static bool is_taken, input_has_ended;
static struct termios as_found;
static int byte_put_back = NO_BYTE;

static void note_signal(int number)
{
	int saved_errno = errno;
	if (number == SIGTSTP)
		must_suspend = 1;
	else if (number == SIGCONT)
		must_retake = 1;
	else if (number != SIGWINCH)
		closing_signal = number;
	/* If the pipe is full, the reader is about to wake anyway. */
	ssize_t written = write(wake_pipe[1], "", 1);
	(void)written;
	errno = saved_errno;
}

/* A signal that the caller ignores, as nohup does, stays ignored. */
static void handle(int number, void (*handler)(int))
{
	struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, before;
	sigemptyset(&action.sa_mask);
	if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
		sigaction(number, &action, NULL);
}

bool keyboard_open(void)
{
	static const int closing[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT};
	int ends[2];
	if (pipe(ends) != 0)
		return false;
	/* If a standard stream is closed, the pipe must not take its place. */
	for (int i = 0; i < 2; i++) {
		wake_pipe[i] = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
		close(ends[i]);
		if (wake_pipe[i] < 0 || fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK) != 0)
			return false;
	}
	for (size_t i = 0; i < COUNT_OF(closing); i++)
		handle(closing[i], note_signal);
	return true;
}

int keyboard_signal(void)
{
	return closing_signal;
}

/* One byte at a time, so that what follows "quit" is left for whoever reads next. */
static int read_byte(int milliseconds)
{
	struct pollfd sources[] = {{.fd = wake_pipe[0], .events = POLLIN},
	                           {.fd = STDIN_FILENO, .events = POLLIN}};
	unsigned char byte;
	int earlier = byte_put_back;
	byte_put_back = NO_BYTE;
	if (closing_signal || input_has_ended)
		return INPUT_ENDED;
	if (earlier != NO_BYTE)
		return earlier;
	int ready = poll(sources, COUNT_OF(sources), milliseconds);
	if (!ready)
		return NO_BYTE;
	if (ready < 0 || sources[0].revents) {
		while (read(wake_pipe[0], &byte, 1) == 1)
			continue;
		return closing_signal ? INPUT_ENDED : WOKEN;
	}
	ssize_t got = read(STDIN_FILENO, &byte, 1);
	input_has_ended = !got || (got < 0 && errno != EINTR && errno != EAGAIN);
	return got == 1 ? byte : input_has_ended ? INPUT_ENDED : WOKEN;
}

bool keyboard_read_line(Buffer *line)
{
	for (int byte; (byte = read_byte(WAIT_FOR_EVER)) != '\n';) {
		if (byte == INPUT_ENDED)
			return false;
		if (byte > 0 && byte != '\r' && line->length < MAX_LINE_BYTES)
			buffer_putc(line, (char)byte);
	}
	return true;
}

bool screen_is_possible(void)
{
	const char *type = getenv("TERM");
	int columns, rows;
	screen_size(&columns, &rows);
	return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && type && *type &&
	       !span_is(span_of(type), "dumb") && columns && rows;
}

static void set_up_terminal(void)
{
	struct termios single_keys = as_found;
	single_keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
	single_keys.c_iflag &= ~(tcflag_t)IXON;
	single_keys.c_cc[VMIN] = 1;
	single_keys.c_cc[VTIME] = 0;
	tcsetattr(STDIN_FILENO, TCSADRAIN, &single_keys);
	write_all(STDOUT_FILENO, span_of(TAKE));
}

void screen_take(void)
{
	if (is_taken || tcgetattr(STDIN_FILENO, &as_found) != 0)
		return;
	is_taken = true;
	handle(SIGTSTP, note_signal);
	handle(SIGCONT, note_signal);
	handle(SIGWINCH, note_signal);
	set_up_terminal();
}

void screen_release(void)
{
	if (!is_taken)
		return;
	is_taken = false;
	write_all(STDOUT_FILENO, span_of(RELEASE));
	tcsetattr(STDIN_FILENO, TCSADRAIN, &as_found);
	handle(SIGTSTP, SIG_DFL);
}

void screen_size(int *columns, int *rows)
{
	struct winsize size = {0};
	ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
	*columns = size.ws_col;
	*rows = size.ws_row;
}

/* The shell may have changed the terminal while we were stopped, by Ctrl-Z or by anything else. */
static Keystroke answer_signal(void)
{
	if (must_suspend) {
		screen_release();
		raise(SIGTSTP);
		screen_take();
	} else if (must_retake) {
		set_up_terminal();
	}
	must_suspend = must_retake = 0;
	return KEY_REDRAW;
}

/* What follows an escape: "[A", "OA", "[5~", "[1;5A". */
static Keystroke read_sequence(void)
{
	static const char finals[] = "ABCDHF"; /* in the order of the keys, from KEY_UP */
	static const Keystroke numbered[] = {KEY_NONE,    KEY_HOME,      KEY_NONE, KEY_DELETE, KEY_END,
	                                     KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END};
	size_t number = 0;
	int byte = read_byte(SEQUENCE_MS);
	if (byte != '[' && byte != 'O') {
		byte_put_back = byte == INPUT_ENDED ? NO_BYTE : byte;
		return KEY_ESCAPE;
	}
	while ((byte = read_byte(SEQUENCE_MS)) >= ' ' && byte < '@')
		if (is_digit((char)byte) && number < COUNT_OF(numbered))
			number = number * 10 + (size_t)(byte - '0');
	if (byte == '~')
		return number < COUNT_OF(numbered) ? numbered[number] : KEY_NONE;
	const char *final = byte > 0 ? strchr(finals, byte) : NULL;
	return final ? KEY_UP + (int)(final - finals) : KEY_NONE;
}

static Keystroke read_character(int first)
{
	char bytes[4] = {(char)first};
	size_t length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1;
	for (size_t i = 1; i < length; i++)
		bytes[i] = (char)read_byte(SEQUENCE_MS);
	uint32_t character = utf8_take(&(Span){bytes, length});
	return character == UTF8_INVALID ? KEY_NONE : (Keystroke)character;
}

Keystroke keyboard_read_key(int milliseconds)
{
	int byte = read_byte(milliseconds);
	switch (byte) {
	case INPUT_ENDED:
		return KEY_CLOSED;
	case WOKEN:
		return answer_signal();
	case NO_BYTE:
		return KEY_NONE;
	case KEY_ESCAPE:
		return read_sequence();
	case '\n':
		return KEY_ENTER;
	case '\b':
		return KEY_BACKSPACE;
	case KEY_CONTROL('L'):
		return KEY_REDRAW;
	default:
		return read_character(byte);
	}
}
