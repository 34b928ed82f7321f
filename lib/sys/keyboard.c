#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>

#include "sys/sys.h"

/* Strict POSIX mode hides this on the BSDs, where it has always had the same number. */
#ifndef SIGWINCH
#define SIGWINCH 28
#endif

enum { NO_BYTE = -1, WOKEN = -2, INPUT_ENDED = -3 };

/* The longest waits for the next byte: after Escape, in a key's sequence, and in a paste. */
enum { ESCAPE_MS = 50, SEQUENCE_MS = 500, PASTE_MS = 5000 };

/*
 * The alternate screen, no cursor, no wrapping, and marks round a paste. The screen is cleared at
 * the end for a terminal that has only one.
 */
static const char *const TAKE[] = {
	[ONE_LINE] = "\033[?2004h", [WHOLE_SCREEN] = "\033[?1049h\033[?25l\033[?7l\033[?2004h"};
static const char *const RELEASE[] = {
	[ONE_LINE] = "\033[?2004l",
	[WHOLE_SCREEN] = "\033[?2004l\033[0m\033[H\033[J\033[?7h\033[?25h\033[?1049l"};
static Extent extent;

static int wake_pipe[2];
static volatile sig_atomic_t closing_signal, must_suspend, must_retake, is_taken;
static bool input_has_ended;
static struct termios as_found;
static Buffer pasted;

/* A last message would vanish with the screen, so standard error waits in a pipe until then. */
static int error_pipe[2], real_error = -1;

/* Signals */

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

static void die_of(int number)
{
	screen_release();
	signal(number, SIG_DFL);
	raise(number);
}

/* A signal that the caller ignores, as nohup does, stays ignored. */
static void catch_signal(int number, void (*handler)(int), int flags)
{
	struct sigaction action = {.sa_handler = handler, .sa_flags = flags}, before;
	sigemptyset(&action.sa_mask);
	if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
		sigaction(number, &action, NULL);
}

/* Neither end ever waits. */
static bool open_quick_pipe(int ends[2])
{
	return open_pipe(ends) && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 &&
	       fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0;
}

/* No call is restarted after these, or a job in the background would only be stopped again. */
bool keyboard_open(void)
{
	static const int closing[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT};
	if (!open_quick_pipe(wake_pipe) || !open_quick_pipe(error_pipe))
		return false;
	for (size_t i = 0; i < COUNT_OF(closing); i++)
		catch_signal(closing[i], note_signal, 0);
	return true;
}

bool keyboard_is_interrupted(void)
{
	return closing_signal != 0;
}

void keyboard_close(void)
{
	buffer_free(&pasted);
	if (closing_signal)
		die_of(closing_signal);
}

/* The screen */

Point screen_size(void)
{
	struct winsize size = {0};
	ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
	return (Point){size.ws_col, size.ws_row};
}

bool screen_is_possible(void)
{
	const char *type = getenv("TERM");
	Point size = screen_size();
	return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && type && *type &&
	       !span_is(span_of(type), "dumb") && size.x && size.y;
}

/* In the background the terminal is the shell's, and tcdrain stops us until it is ours again. */
static bool wait_for_foreground(void)
{
	while (!closing_signal && tcdrain(STDIN_FILENO) != 0)
		if (errno != EINTR) {
			input_has_ended = true;
			return false;
		}
	return !closing_signal;
}

static void set_up_terminal(void)
{
	struct termios single_keys = as_found;
	single_keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
	single_keys.c_iflag &= ~(tcflag_t)IXON;
	single_keys.c_cc[VMIN] = 1;
	single_keys.c_cc[VTIME] = 0;
	catch_signal(SIGTSTP, note_signal, SA_RESTART);
	tcsetattr(STDIN_FILENO, TCSADRAIN, &single_keys);
	write_all(STDOUT_FILENO, span_of(TAKE[extent]));
	is_taken = 1;
	if (isatty(STDERR_FILENO) && (real_error = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) >= 0)
		dup2(error_pipe[1], STDERR_FILENO);
}

void screen_take(Extent how_much)
{
	static const int fatal[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE,  SIGILL,  SIGPIPE,   SIGPROF,
	                            SIGSEGV, SIGSYS,  SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU};
	static bool has_been_taken;
	static char spare_stack[1 << 16]; /* in case it is the stack that has run out */
	if (!wait_for_foreground() || tcgetattr(STDIN_FILENO, &as_found) != 0)
		return;
	sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
	for (size_t i = 0; i < COUNT_OF(fatal); i++)
		catch_signal(fatal[i], die_of, SA_ONSTACK);
	catch_signal(SIGCONT, note_signal, SA_RESTART);
	catch_signal(SIGWINCH, note_signal, SA_RESTART);
	if (!has_been_taken)
		atexit(screen_release);
	has_been_taken = true;
	extent = how_much;
	set_up_terminal();
}

/* All that this calls is safe in a signal handler. */
void screen_release(void)
{
	char text[512];
	if (!is_taken)
		return;
	is_taken = 0;
	write_all(STDOUT_FILENO, span_of(RELEASE[extent]));
	pid_t foreground = tcgetpgrp(STDIN_FILENO);
	if (foreground < 0 || foreground == getpgrp())
		tcsetattr(STDIN_FILENO, TCSADRAIN, &as_found);
	if (real_error < 0)
		return;
	dup2(real_error, STDERR_FILENO);
	close(real_error);
	real_error = -1;
	for (ssize_t got; (got = read(error_pipe[0], text, sizeof text)) > 0;)
		write_all(STDERR_FILENO, (Span){text, (size_t)got});
}

/* The shell may have changed the terminal while we were stopped, by Ctrl-Z or by anything else. */
static Keystroke answer_signal(void)
{
	if (must_suspend) {
		must_suspend = 0;
		screen_release();
		signal(SIGTSTP, SIG_DFL);
		raise(SIGTSTP);
	}
	if (!wait_for_foreground())
		return KEY_CLOSED;
	if (must_retake || !is_taken)
		set_up_terminal();
	must_retake = 0;
	return KEY_REDRAW;
}

/* Lines and keys */

/* One byte at a time, so that what follows "quit" is left for whoever reads next. */
static int read_byte_or_wake(int milliseconds)
{
	struct pollfd sources[] = {{.fd = wake_pipe[0], .events = POLLIN},
	                           {.fd = STDIN_FILENO, .events = POLLIN}};
	unsigned char byte;
	if (closing_signal || input_has_ended)
		return INPUT_ENDED;
	int ready = poll(sources, COUNT_OF(sources), milliseconds);
	if (!ready)
		return NO_BYTE;
	if (ready < 0 || sources[0].revents) {
		while (read(wake_pipe[0], &byte, 1) == 1)
			continue;
		return WOKEN;
	}
	ssize_t got = read(STDIN_FILENO, &byte, 1);
	input_has_ended = !got || (got < 0 && errno != EINTR && errno != EAGAIN);
	return got == 1 ? byte : WOKEN;
}

static int read_byte(int milliseconds)
{
	int byte;
	while ((byte = read_byte_or_wake(milliseconds)) == WOKEN)
		continue;
	return byte;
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

static Keystroke read_character(int first)
{
	char bytes[4] = {(char)first};
	size_t length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1;
	for (size_t i = 1; i < length; i++)
		bytes[i] = (char)read_byte(SEQUENCE_MS);
	uint32_t character = utf8_take(&(Span){bytes, length});
	return character == UTF8_INVALID ? KEY_NONE : (Keystroke)character;
}

/* However long it is, it is read to its end, so that none of it is taken for keys. */
static Keystroke read_paste(void)
{
	static const char end[] = "\033[201~";
	size_t matched = 0;
	pasted.length = 0;
	for (int byte; end[matched] && (byte = read_byte(PASTE_MS)) >= 0;) {
		matched = byte == end[matched] ? matched + 1 : byte == end[0];
		if (!matched && pasted.length < MAX_LINE_BYTES)
			buffer_putc(&pasted, (char)byte);
	}
	return KEY_PASTE;
}

Span keyboard_pasted(void)
{
	return buffer_span(&pasted);
}

/* What follows "ESC [" or "ESC O": "A", "5~", "1;5A"; rxvt's "2$"; the Linux console's "[A". */
static Keystroke read_sequence(void)
{
	enum { PASTE_NUMBER = 200 };
	static const char finals[] = "ABCDHF"; /* in the order of the keys, from KEY_UP */
	static const Keystroke numbered[] = {KEY_NONE,    KEY_HOME,      KEY_NONE, KEY_DELETE, KEY_END,
	                                     KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END};
	size_t number = 0;
	int first = read_byte(SEQUENCE_MS), byte = first;
	for (; is_digit((char)byte); byte = read_byte(SEQUENCE_MS))
		if (number <= PASTE_NUMBER)
			number = number * 10 + (size_t)(byte - '0');
	while (byte >= ' ' && byte < '@' && !(byte == '$' && number))
		byte = read_byte(SEQUENCE_MS);
	if (byte == '~' && number == PASTE_NUMBER)
		return read_paste();
	if (byte == '~')
		return number < COUNT_OF(numbered) ? numbered[number] : KEY_NONE;
	/* A function key on the Linux console has one more byte, and a mouse's report three. */
	for (int more = first == '[' ? 1 : first == 'M' ? 3 : 0; more; more--)
		read_byte(byte == '[' ? SEQUENCE_MS : ESCAPE_MS);
	const char *final = byte > 0 ? strchr(finals, byte) : NULL;
	return final ? KEY_UP + (int)(final - finals) : KEY_NONE;
}

/* A terminal's answer to some query, which ends in a bell or in "ESC \". */
static void skip_string(void)
{
	int byte = read_byte(ESCAPE_MS);
	while (byte >= 0 && byte != '\a' && byte != KEY_ESCAPE)
		byte = read_byte(SEQUENCE_MS);
	if (byte == KEY_ESCAPE)
		read_byte(SEQUENCE_MS);
}

/* Escape alone is a key. With a character after it, it is Alt, which means nothing to us. */
static Keystroke read_after_escape(void)
{
	int byte;
	while ((byte = read_byte(ESCAPE_MS)) == KEY_ESCAPE)
		continue;
	if (byte < 0)
		return KEY_ESCAPE;
	if (byte == '[' || byte == 'O')
		return read_sequence();
	if (byte && strchr("]PX^_", byte))
		skip_string();
	else if (byte == 'N' || (byte > ' ' && byte < '0')) /* as in "ESC ( B" */
		read_byte(ESCAPE_MS);
	else
		read_character(byte);
	return KEY_NONE;
}

Keystroke keyboard_read_key(int milliseconds)
{
	enum { EIGHT_BIT_SEQUENCE = 0x9b };
	static Keystroke last;
	int byte = must_suspend || must_retake ? WOKEN : read_byte_or_wake(milliseconds);
	/* A slow line may put a gap after a sequence's first byte. */
	if (byte == EIGHT_BIT_SEQUENCE || (last == KEY_ESCAPE && (byte == '[' || byte == 'O')))
		return last = read_sequence();
	switch (byte) {
	case INPUT_ENDED:
		return KEY_CLOSED;
	case WOKEN:
		return answer_signal();
	case NO_BYTE:
		return KEY_NONE;
	case KEY_ESCAPE:
		return last = read_after_escape();
	case '\n':
		return last = KEY_ENTER;
	case '\b':
		return last = KEY_BACKSPACE;
	case KEY_CONTROL('L'):
		return last = KEY_REDRAW;
	default:
		return last = read_character(byte);
	}
}
