/* Reading files and standard input, and replaying the logs in them. */
#include <dirent.h>

#include "sys/sys.h"

enum { READ_SIZE = 128 * 1024 };

ssize_t read_more(int fd, Buffer *bytes)
{
	buffer_reserve(bytes, bytes->length ? 1 : READ_SIZE);
	ssize_t got = read(fd, bytes->data + bytes->length, bytes->capacity - bytes->length - 1);
	bytes->length += got > 0 ? (size_t)got : 0;
	return got;
}

static bool read_all(int fd, const char *name, Buffer *bytes, Error *error)
{
	for (ssize_t got; (got = read_more(fd, bytes));) {
		if (got < 0 && errno != EINTR)
			return fail(error, "%s: cannot read it: %s", name, strerror(errno));
		if (bytes->length > MAX_INPUT_BYTES)
			return fail(error, "%s: over the limit of %d MB for one file", name,
			            MAX_INPUT_BYTES >> 20);
	}
	return true;
}

static bool load(Input *input, int fd, const char *name, Decoder *decode, Error *error)
{
	*input = (Input){0};
	if (read_all(fd, name, &input->bytes, error) &&
	    decode(&input->source, name, buffer_span(&input->bytes), &input->decoded, error))
		return true;
	input_free(input);
	return false;
}

bool input_load_open(Input *input, int fd, const char *name, Error *error)
{
	return load(input, fd, name, source_decode, error);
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

/* What standard output holds, if it was opened with '>>' on a file of at most so many bytes. */
static Buffer read_output(struct stat *out, size_t most)
{
	Buffer held = {0};
	Error ignored;
	bool is_added_to = fstat(STDOUT_FILENO, out) == 0 && S_ISREG(out->st_mode) && out->st_size &&
	                   fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND;
	int fd = is_added_to && out->st_size <= (off_t)most ? open_output_to_read(out) : -1;
	if (fd >= 0) {
		read_all(fd, "", &held, &ignored);
		close(fd);
	}
	return held;
}

/* Refuses a standard output that is added to a file which holds the start of this very input. */
static void refuse_doubling(const Input *input)
{
	struct stat out;
	Buffer held = read_output(&out, input->bytes.length);
	if (held.length && (off_t)held.length >= out.st_size &&
	    memcmp(held.data, input->bytes.data, (size_t)out.st_size) == 0) {
		keep_messages_out_of(&out);
		die_input("'>>' would add to a file that holds this log already, and spoil it; end the "
		          "pipeline with '| keep FILE'");
	}
	buffer_free(&held);
}

void refuse_second_game(void)
{
	struct stat out;
	Input held = {.bytes = read_output(&out, MAX_INPUT_BYTES)};
	Error ignored;
	bool is_text =
		source_decode(&held.source, "", buffer_span(&held.bytes), &held.decoded, &ignored);
	for (Lines lines = lines_of(held.source); is_text && lines_next(&lines);) {
		Span rest = lines.line.text, kind = span_take_word(&rest);
		if (kind_named(kind) == KIND_GAME && span_has(rest, '=')) {
			keep_messages_out_of(&out);
			die_input(
				"'>>' would add this game to a file that holds a log already, and spoil both; "
				"end the pipeline with '| keep FILE', and give each game its own file");
		}
	}
	input_free(&held);
}

static bool is_standard_input(const char *path)
{
	return !path || strcmp(path, "-") == 0;
}

Input input_read_with(Decoder *decode, const char *path)
{
	bool standard = is_standard_input(path);
	int fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
	if (fd < 0)
		die_input("%s: cannot open it: %s", path, strerror(errno));
	struct stat file;
	if (fd != STDOUT_FILENO && fstat(fd, &file) == 0)
		refuse_output_to(&file, "end the pipeline with '| keep FILE'");
	Input input;
	Error error;
	if (!load(&input, fd, standard ? "stdin" : path, decode, &error))
		die(&error);
	if (!standard)
		close(fd);
	else if (!input.bytes.length)
		leave_if_earlier_stage_failed();
	return input;
}

Input input_read(const char *path)
{
	return input_read_with(source_decode, path);
}

Input input_read_piped(const char *hint)
{
	Input input = input_read(NULL);
	if (input_is_empty(&input))
		die_input("the input is empty, so an earlier stage has failed%s. If '>' has emptied a "
		          "saved game, FILE~ is the backup that keep left",
		          hint);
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
	return !bytes.length || source_is_utf16(bytes) ? input->source.text : bytes;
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

void end_last_line(Buffer *text)
{
	if (text->length && !strchr("\r\n", text->data[text->length - 1]))
		buffer_putc(text, '\n');
}

bool input_is_empty(const Input *input)
{
	Span text = input->source.text;
	for (size_t i = 0; i < text.length; i++)
		if (!is_blank(text.at[i]) && text.at[i] != '\n')
			return false;
	return true;
}

/* ---- Logs ---- */

/* Whether standard input is a terminal, /dev/null or closed: nothing is being fed to the tool. */
static bool input_is_idle(void)
{
	struct stat in, null;
	if (fstat(STDIN_FILENO, &in) != 0)
		return true;
	if (!S_ISCHR(in.st_mode))
		return false;
	return isatty(STDIN_FILENO) || (stat("/dev/null", &null) == 0 && in.st_rdev == null.st_rdev);
}

bool has_no_log_on_input(const Args *args)
{
	for (int i = 0; i < args->rules.count; i++)
		if (strcmp(args->rules.value[i], "-") == 0)
			return true;
	return input_is_idle();
}

LogFile logfile_replay(Input input)
{
	LogFile log = {.input = input};
	Error error;
	refuse_doubling(&input);
	replay_begin(&log.replay, input.source);
	if (!replay_all(&log.replay, &error))
		die(&error);
	return log;
}

void logfile_refuse_empty(const Input *file)
{
	const char *name = file->source.name;
	if (input_is_empty(file))
		die_input("%s is empty. If '>' has emptied it, %s~ is the backup that keep left", name,
		          name);
}

LogFile logfile_read(const char *path)
{
	if (!path && input_is_idle())
		die_usage("no log to read; feed one to standard input, as in <game.log, or begin one "
		          "with muster");
	Input input = is_standard_input(path) ? input_read_piped("") : input_read(path);
	logfile_refuse_empty(&input);
	return logfile_replay(input);
}

void logfile_load_rules(const LogFile *log, Rules *rules)
{
	Error error;
	if (!replay_load_rules(&log->replay, rules, &error))
		die(&error);
}

void logfile_warn(const Rules *rules)
{
	for (int i = 0; i < rules->warning_count; i++)
		warn(&rules->warnings[i]);
}

void logfile_show_to(LogFile *log, Side side)
{
	Rules rules;
	Input known = {.source.name = log->input.source.name};
	if (!needs_picture(log->replay.position, side))
		return;
	logfile_load_rules(log, &rules);
	write_picture(side, &rules, log->input.source, &known.bytes);
	known.source.text = buffer_span(&known.bytes);
	rules_free(&rules);
	logfile_free(log);
	*log = logfile_replay(known);
}

Buffer news_since(const Replay *replay, size_t known_length, Side side, Telling telling)
{
	Source log = replay->log, old = {log.name, span_head(log.text, known_length)};
	Buffer before = {0}, after = {0}, news = {0};
	Rules rules = {0};
	Error ignored;
	bool is_hidden = side && is_game(replay->position) && !replay->position->picture &&
	                 (replay->position->fog || side == ENEMY_SIDE);
	if (is_hidden && replay_load_rules(replay, &rules, &ignored)) {
		write_picture(side, &rules, old, &before);
		write_picture(side, &rules, log, &after);
		old.text = buffer_span(&before);
		log.text = buffer_span(&after);
	}
	if (!is_hidden || after.length)
		story_tell(log, count_lines(old.text), telling, &news);
	rules_free(&rules);
	buffer_free(&before);
	buffer_free(&after);
	return news;
}

ExitStatus print_after_saving(Buffer *text, const char *name)
{
	signal(SIGPIPE, SIG_IGN);
	if (!write_all(STDOUT_FILENO, buffer_span(text)) && errno != EPIPE) {
		Error error;
		error_set(&error, BAD_INPUT, "warning: %s is saved, but the news cannot be shown: %s", name,
		          strerror(errno));
		warn(&error);
	}
	buffer_free(text);
	return EXIT_OK;
}

Titles logfile_titles(const LogFile *log)
{
	Book book = {0};
	Error error, ignored;
	book_read_builtin_settings(&book);
	if (!book_read(&book, replay_rules(&log->replay), REPEATS_REPLACE, &error) &&
	    replay_check_playable(&log->replay, &ignored))
		die(&error);
	Titles titles = titles_of(&book);
	book_free(&book);
	return titles;
}

void logfile_free(LogFile *log)
{
	replay_free(&log->replay);
	input_free(&log->input);
}
