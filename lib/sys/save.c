#include "sys/save.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sys/output.h"

enum { MAX_LINKS = 40 };

/* One save, with the drafts that are on the disk so far. A path is empty while there is none. */
typedef struct {
	const SaveFile *file;
	Path new_version;
	Path old_version;
} Save;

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
static int open_clear_of_messages(const Path *path)
{
	int fd = open(path->text, O_RDWR | O_NONBLOCK | O_NOCTTY);
	if (fd < 0 || fd > STDERR_FILENO)
		return fd;
	int moved = fcntl(fd, F_DUPFD, STDERR_FILENO + 1);
	close(fd);
	return moved;
}

/* Returns false if the path no longer names the file that it locked: a writer has replaced it. */
static bool lock(SaveFile *file)
{
	struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
	struct stat opened;
	if (fstat(file->fd, &opened) != 0 || !S_ISREG(opened.st_mode))
		die_input("%s is not a regular file; name one, such as game.log", file->name);
	while (fcntl(file->fd, F_SETLKW, &whole) != 0)
		if (errno != EINTR)
			die_input("%s: cannot lock it: %s", file->name, strerror(errno));
	return stat(file->path.text, &file->status) == 0 && is_open_on(file->fd, &file->status);
}

SaveFile save_open(const char *name)
{
	SaveFile file = {.name = name, .saved.source = {name, span_of("")}};
	if (!join(&file.path, span_of(""), span_of(name)) || !follow_links(&file.path))
		die_input("%s: cannot open it to save: %s", name, strerror(errno));
	while ((file.fd = open_clear_of_messages(&file.path)) >= 0 && !lock(&file))
		close(file.fd);
	if (file.fd >= 0)
		file.saved = input_read_open(file.fd, name);
	else if (errno != ENOENT)
		die_input("%s: cannot open it to save: %s", name, strerror(errno));
	return file;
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

static _Noreturn void give_up(Save *save, const char *failure)
{
	int cause = errno;
	discard(&save->new_version);
	discard(&save->old_version);
	die_input("%s: cannot %s: %s; nothing was saved", save->file->name, failure, strerror(cause));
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
static void write_draft(Save *save, Path *draft, Span bytes)
{
	Path name;
	bool named = join(&name, folder_of(&save->file->path), span_of(".keep-XXXXXX"));
	int fd = named ? mkstemp(name.text) : -1;
	if (fd < 0)
		give_up(save, "write in its folder");
	*draft = name;
	copy_permissions(fd, save->file);
	if (!write_all(fd, bytes) || fsync(fd) != 0 || close(fd) != 0)
		give_up(save, "write it");
}

static void back_up(Save *save)
{
	Path backup;
	write_draft(save, &save->old_version, buffer_span(&save->file->saved.bytes));
	if (!join(&backup, span_of(save->file->path.text), span_of("~")) ||
	    rename(save->old_version.text, backup.text) != 0)
		give_up(save, "make its backup");
	save->old_version.text[0] = '\0';
}

/* A file that '>' has emptied is not backed up, since its backup is all that is left of it. */
static void replace(Save *save)
{
	if (!input_is_empty(&save->file->saved))
		back_up(save);
	if (rename(save->new_version.text, save->file->path.text) != 0)
		give_up(save, "replace it");
}

/* Unlike rename(), link() will not replace a file that another writer has just made. */
static bool create(Save *save)
{
	const char *path = save->file->path.text;
	bool created = link(save->new_version.text, path) == 0;
	if (!created && errno != EEXIST) {
		/* A file system with no links: claim the name with an empty file, and save over that. */
		int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
		if (fd >= 0)
			close(fd);
		else if (errno != EEXIST)
			give_up(save, "create it");
	}
	discard(&save->new_version);
	return created;
}

/* A rename is on the disk only once its folder is. Some systems cannot sync one. */
static void sync_folder(const Path *path)
{
	Path folder;
	int fd = join(&folder, folder_of(path), span_of(".")) ? open(folder.text, O_RDONLY) : -1;
	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
}

bool save_replace(const SaveFile *file, Span bytes)
{
	/* An interrupt waits until the save is done, so that it leaves no draft behind. */
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);

	Save save = {.file = file};
	bool saved = true;
	write_draft(&save, &save.new_version, bytes);
	if (file->fd < 0)
		saved = create(&save);
	else
		replace(&save);
	sync_folder(&file->path);

	sigprocmask(SIG_SETMASK, &before, NULL);
	return saved;
}
