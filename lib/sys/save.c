/* Replacing a file so that no crash, full disk or second writer can cost its contents. */
#include <time.h>

#include "sys/sys.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MAX_LINKS = 40 };

/* One save, with the drafts that are on the disk so far. A path is empty while there is none. */
typedef struct {
	SaveFile *file;
	Path new_version;
	Path old_version;
	Path turn; /* a folder whose being there stands for the lock */
	Error *error;
} Save;

Path path_printf(const char *format, ...)
{
	Path path;
	va_list arguments;
	va_start(arguments, format);
	int length = vsnprintf(path.text, sizeof path.text, format, arguments);
	va_end(arguments);
	return length < (int)sizeof path.text ? path : (Path){""};
}

static bool join(Path *path, Span head, Span tail)
{
	Path joined;
	if (head.length + tail.length >= sizeof joined.text) {
		errno = ENAMETOOLONG;
		return false;
	}
	snprintf(joined.text, sizeof joined.text, "%.*s%.*s", SPAN_ARG(head), SPAN_ARG(tail));
	*path = joined;
	return true;
}

/* With its slash; empty for a bare name. */
static Span folder_of(const Path *path)
{
	const char *slash = strrchr(path->text, '/');
	return (Span){path->text, slash ? (size_t)(slash - path->text) + 1 : 0};
}

/* realpath() would refuse a link to a file that is yet to be made. */
static bool follow_links(Path *path)
{
	for (int links = 0; links < MAX_LINKS; links++) {
		Path target;
		ssize_t length = readlink(path->text, target.text, sizeof target.text);
		if (length <= 0)
			return errno == EINVAL || errno == ENOENT;
		Span base = target.text[0] == '/' ? span_of("") : folder_of(path);
		if (!join(path, base, (Span){target.text, (size_t)length}))
			return false;
	}
	errno = ELOOP;
	return false;
}

/* If standard error is closed, open() may give its number, and a message would land in the game. */
static int open_clear_of_messages(const Path *path, int flags)
{
	int fd = open(path->text, flags | O_RDWR | O_NONBLOCK | O_NOCTTY, 0666);
	if (fd < 0 || fd > STDERR_FILENO)
		return fd;
	int moved = fcntl(fd, F_DUPFD, STDERR_FILENO + 1);
	close(fd);
	return moved;
}

/* Whether a call failed only because this file system does not offer it. */
static bool is_not_offered(int cause)
{
	/* ENOTSUP and EOPNOTSUPP are one number on some systems, and two on others. */
	static const int causes[] = {EINVAL, ENOLCK, ENOSYS, ENOTSUP, EOPNOTSUPP, ENOTTY};
	for (size_t i = 0; i < COUNT_OF(causes); i++)
		if (cause == causes[i])
			return true;
	return false;
}

/* A file system with no locks is no failure: take_turn() then keeps writers apart. */
static bool lock(SaveFile *file)
{
	struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
	while (fcntl(file->fd, F_SETLKW, &whole) != 0)
		if (errno != EINTR)
			return is_not_offered(errno);
	return file->is_locked = true;
}

/* Whether another writer has removed the file that is open, or put a new one in its place. */
static bool is_replaced(const SaveFile *file)
{
	struct stat named;
	if (stat(file->path.text, &named) != 0)
		return errno == ENOENT;
	return !is_open_on(file->fd, &named);
}

static bool cannot(const SaveFile *file, const char *action, Error *error)
{
	return fail(error, "%s: cannot %s: %s", file->name, action, strerror(errno));
}

static bool open_locked(SaveFile *file, Error *error)
{
	while ((file->fd = open_clear_of_messages(&file->path, 0)) >= 0) {
		if (fstat(file->fd, &file->status) != 0 || !S_ISREG(file->status.st_mode))
			return fail(error, "%s is not a regular file; name one, such as game.log", file->name);
		if (!lock(file))
			return cannot(file, "lock it", error);
		if (!is_replaced(file))
			return true;
		close(file->fd);
	}
	return errno == ENOENT || cannot(file, "open it to save", error);
}

bool save_open(SaveFile *file, const char *name, Error *error)
{
	*file = (SaveFile){.name = name, .fd = -1, .saved.source = {name, span_of("")}};
	if (!join(&file->path, span_of(""), span_of(name)) || !follow_links(&file->path))
		return cannot(file, "open it to save", error);
	if (open_locked(file, error) &&
	    (file->fd < 0 || input_load_open(&file->saved, file->fd, name, error)))
		return true;
	save_close(file);
	return false;
}

void save_close(SaveFile *file)
{
	if (file->fd >= 0)
		close(file->fd);
	input_free(&file->saved);
}

static void discard(Path *draft)
{
	if (draft->text[0])
		unlink(draft->text);
	draft->text[0] = '\0';
}

static SaveResult give_up(const Save *save, const char *action)
{
	cannot(save->file, action, save->error);
	error_append(save->error, "; nothing was saved");
	return SAVE_FAILED;
}

static SaveResult save_overtaken(const char *name, Error *error)
{
	error_set(error, BAD_INPUT, "%s was changed by another program; nothing was saved", name);
	return SAVE_OVERTAKEN;
}

/* On macOS, fsync() leaves the data in the drive's own cache. */
static bool sync_to_disk(int fd)
{
#ifdef F_FULLFSYNC
	if (fcntl(fd, F_FULLFSYNC, 0) != -1)
		return true;
	if (!is_not_offered(errno))
		return false;
#endif
	return fsync(fd) == 0 || is_not_offered(errno);
}

/* Only root can give a file away, and not every file system has modes; neither stops a save. */
static bool copy_permissions(int draft, const SaveFile *file)
{
	if (file->fd < 0) {
		mode_t mask = umask(0);
		umask(mask);
		return fchmod(draft, 0666 & ~mask) == 0;
	}
	bool grouped = fchown(draft, file->status.st_uid, file->status.st_gid) == 0 ||
	               fchown(draft, (uid_t)-1, file->status.st_gid) == 0;
	return fchmod(draft, file->status.st_mode & 0777) == 0 && grouped;
}

/* A draft lies beside the file, since a rename cannot cross file systems. */
static SaveResult write_draft(const Save *save, Path *draft, Span bytes)
{
	Path name;
	bool named = join(&name, folder_of(&save->file->path), span_of(".keep-XXXXXX"));
	int fd = named ? mkstemp(name.text) : -1;
	if (fd < 0)
		return give_up(save, "write in its folder");
	*draft = name;
	copy_permissions(fd, save->file);
	SaveResult result =
		write_all(fd, bytes) && sync_to_disk(fd) ? SAVE_DONE : give_up(save, "write it");
	if (close(fd) != 0 && result == SAVE_DONE)
		return give_up(save, "write it");
	return result;
}

static bool put_in_place(Path *draft, const Path *path, const char *suffix)
{
	Path target;
	if (!join(&target, span_of(path->text), span_of(suffix)) ||
	    rename(draft->text, target.text) != 0)
		return false;
	draft->text[0] = '\0';
	return true;
}

/* Of those who make a folder at once, only one succeeds, on any file system. */
static SaveResult take_turn(Save *save)
{
	enum { TRIES = 300, PAUSE_NANOSECONDS = 10 * 1000 * 1000 };
	Path folder;
	if (!join(&folder, span_of(save->file->path.text), span_of(".lock")))
		return give_up(save, "lock it");
	for (int tries = 0; mkdir(folder.text, 0777) != 0; tries++) {
		if (errno != EEXIST)
			return give_up(save, "lock it");
		if (tries == TRIES) {
			error_set(save->error, BAD_INPUT,
			          "%s is being saved by another program, so nothing was saved; if none is "
			          "running, remove the folder %s",
			          save->file->name, folder.text);
			return SAVE_FAILED;
		}
		nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
	}
	save->turn = folder;
	return SAVE_DONE;
}

/* What tells one game from another: its first record, less the sentence. */
static Span first_record(Source log)
{
	for (Lines lines = lines_of(log); lines_next(&lines);) {
		Span line = lines.line.text, record = span_trim(span_take_until(&line, '#'));
		if (record.length)
			return record;
	}
	return (Span){0};
}

/*
 * A save gives both versions one time. So a backup that is longer than its file, and has another
 * time, was not left by an undo: the file has been begun again, perhaps on the same seed.
 */
static bool is_of_another_game(const SaveFile *file, const Path *backup)
{
	struct stat status;
	Input old;
	Error ignored;
	if (lstat(backup->text, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size)
		return false;
	if (!input_load(&old, backup->text, &ignored))
		return true;
	bool is_paired = memcmp(&status.st_mtim, &file->status.st_mtim, sizeof status.st_mtim) == 0;
	Span first = first_record(old.source);
	bool is_other = (first.length && !span_equal(first, first_record(file->saved.source))) ||
	                (!is_paired && old.source.text.length > file->saved.source.text.length);
	input_free(&old);
	return is_other;
}

/* Under the first of the names FILE.~1~, FILE.~2~ and so on that is free. */
static bool set_aside_other_game(const SaveFile *file)
{
	Path backup = path_printf("%s~", file->path.text), numbered;
	int number = 0;
	if (!is_of_another_game(file, &backup))
		return true;
	do
		numbered = path_printf("%s.~%d~", file->path.text, ++number);
	while (lstat(numbered.text, &(struct stat){0}) == 0);
	return rename(backup.text, numbered.text) == 0;
}

static void give_one_time(const Save *save)
{
	struct stat status;
	if (stat(save->new_version.text, &status) == 0)
		utimensat(AT_FDCWD, save->old_version.text,
		          (struct timespec[]){status.st_mtim, status.st_mtim}, 0);
}

/* A file that '>' has emptied is not backed up, since its backup is all that is left of it. */
static SaveResult replace(Save *save)
{
	const SaveFile *file = save->file;
	bool backed_up = !input_is_empty(&file->saved);
	if ((backed_up &&
	     write_draft(save, &save->old_version, buffer_span(&file->saved.bytes)) != SAVE_DONE) ||
	    (!file->is_locked && take_turn(save) != SAVE_DONE))
		return SAVE_FAILED;
	if (is_replaced(file))
		return save_overtaken(file->name, save->error);
	give_one_time(save);
	if (backed_up &&
	    (!set_aside_other_game(file) || !put_in_place(&save->old_version, &file->path, "~")))
		return give_up(save, "make its backup");
	if (!put_in_place(&save->new_version, &file->path, ""))
		return give_up(save, "replace it");
	return SAVE_DONE;
}

/* Unlike rename(), link() will not replace a file that another writer has just made. */
static SaveResult create(Save *save)
{
	SaveFile *file = save->file;
	if (link(save->new_version.text, file->path.text) == 0)
		return SAVE_DONE;

	/* The file system may have no links: claim the name with an empty file, and save over that. */
	file->fd = open_clear_of_messages(&file->path, O_CREAT | O_EXCL);
	if (file->fd < 0)
		return errno == EEXIST ? save_overtaken(file->name, save->error)
		                       : give_up(save, "create it");
	SaveResult result = lock(file) ? replace(save) : give_up(save, "lock it");
	if (result == SAVE_FAILED && !is_replaced(file))
		unlink(file->path.text);
	return result;
}

/* A rename is on the disk only once its folder is. Some systems cannot sync one. */
static void sync_folder(const Path *path)
{
	Path folder;
	int fd = join(&folder, folder_of(path), span_of(".")) ? open(folder.text, O_RDONLY) : -1;
	if (fd >= 0) {
		sync_to_disk(fd);
		close(fd);
	}
}

static SaveResult write_and_tidy_up(SaveFile *file, Span bytes, Error *error)
{
	Save save = {.file = file, .error = error};
	SaveResult result = write_draft(&save, &save.new_version, bytes);
	if (result == SAVE_DONE)
		result = file->fd < 0 ? create(&save) : replace(&save);
	discard(&save.new_version);
	discard(&save.old_version);
	if (save.turn.text[0])
		rmdir(save.turn.text);
	return result;
}

SaveResult save_replace(SaveFile *file, Span bytes, Error *error)
{
	/* An interrupt waits until the save is done, so that it leaves no draft behind. */
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	SaveResult result = write_and_tidy_up(file, bytes, error);
	if (result == SAVE_DONE)
		sync_folder(&file->path);
	sigprocmask(SIG_SETMASK, &before, NULL);
	return result;
}

bool save_document(const char *name, Span bytes, Backup backup, Error *error)
{
	SaveFile file = {.name = name, .fd = -1};
	Save save = {.file = &file, .error = error};
	if (!join(&file.path, span_of(""), span_of(name)) || !follow_links(&file.path))
		return cannot(&file, "write it", error);
	Path old = file.path;
	/* It is opened only so that the draft takes its permissions. */
	file.fd = open(old.text, O_RDONLY | O_NONBLOCK);
	if (file.fd >= 0)
		fstat(file.fd, &file.status);
	SaveResult result = write_draft(&save, &save.new_version, bytes);
	if (result == SAVE_DONE && backup == WITH_BACKUP && !put_in_place(&old, &file.path, "~"))
		result = give_up(&save, "make its backup");
	if (result == SAVE_DONE && !put_in_place(&save.new_version, &file.path, ""))
		result = give_up(&save, "write it");
	discard(&save.new_version);
	save_close(&file);
	return result == SAVE_DONE;
}

SaveResult save_new(const char *name, Span bytes, Error *error)
{
	SaveFile file = {.name = name, .fd = -1, .saved.source = {name, span_of("")}};
	SaveResult result = join(&file.path, span_of(""), span_of(name))
	                        ? write_and_tidy_up(&file, bytes, error)
	                        : give_up(&(Save){&file, .error = error}, "write it");
	if (result == SAVE_OVERTAKEN)
		error_set(error, BAD_INPUT,
		          "%s is there already, and was left as it is; name another folder", name);
	save_close(&file);
	return result;
}

bool file_has_text(const char *name)
{
	struct stat status;
	return stat(name, &status) == 0 && status.st_size > 0;
}

bool check_not_emptied(const char *name, Error *error)
{
	return access(name, F_OK) != 0 || file_has_text(name) ||
	       !file_has_text(path_printf("%s~", name).text) ||
	       fail(error, "%s is empty, but %s~ is a backup; copy it back, or remove %s", name, name,
	            name);
}

/* ---- A log that is held open while it is played ---- */

static bool holds(const Input *file, Span known)
{
	if (input_is_empty(file))
		return !known.length;
	Lines saved = lines_of(file->source), ours = lines_of((Source){.text = known});
	return lines_match(&saved, &ours) && !ours.rest.length;
}

/* Saves the first `kept` bytes of `known`, as the file spells them, and then `added`. */
static SaveResult rewrite(const char *name, Span known, size_t kept, Span added, Error *error)
{
	SaveFile file;
	if (!save_open(&file, name, error))
		return SAVE_FAILED;
	SaveResult result = holds(&file.saved, known) ? SAVE_DONE : save_overtaken(name, error);
	if (result == SAVE_DONE && (kept < known.length || added.length)) {
		Buffer bytes = {0};
		buffer_add(&bytes, input_first_lines(&file.saved, count_lines(span_head(known, kept))));
		if (added.length)
			end_last_line(&bytes);
		buffer_add(&bytes, added);
		result = save_replace(&file, buffer_span(&bytes), error);
		buffer_free(&bytes);
	}
	save_close(&file);
	return result;
}

SaveResult saved_log_append(const char *name, Span known, Span added, Error *error)
{
	return rewrite(name, known, known.length, added, error);
}

SaveResult saved_log_cut(const char *name, Span known, size_t length, Error *error)
{
	Buffer notes = {0};
	undo_keep_notes(known, length, &notes);
	SaveResult result = rewrite(name, known, length, buffer_span(&notes), error);
	buffer_free(&notes);
	return result;
}

bool saved_log_is_current(const char *name, Span known)
{
	Input file;
	Error ignored;
	if (!input_load(&file, name, &ignored))
		return false;
	bool current = holds(&file, known);
	input_free(&file);
	return current;
}
