#include "cli/save.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"

enum { MAX_LINKS = 40, MAX_LINK_BYTES = 4096 };

/* The length of the path's folder, with its slash. */
static size_t folder_length(const char *path)
{
	const char *slash = strrchr(path, '/');
	return slash ? (size_t)(slash - path) + 1 : 0;
}

/* realpath() would refuse a link to a file that is yet to be made. */
static Buffer follow_links(const char *name)
{
	Buffer path = {0};
	buffer_puts(&path, name);
	for (int links = 0; links < MAX_LINKS; links++) {
		char target[MAX_LINK_BYTES];
		ssize_t length = readlink(buffer_string(&path), target, sizeof target);
		if (length <= 0)
			return path;
		path.length = target[0] == '/' ? 0 : folder_length(buffer_string(&path));
		buffer_add(&path, (Span){target, (size_t)length});
	}
	die_input("%s: %s", name, strerror(ELOOP));
}

/* Returns false if the path no longer names the file that it locked: a writer has replaced it. */
static bool lock(SaveFile *file)
{
	struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
	struct stat named;
	if (fstat(file->fd, &file->status) != 0 || !S_ISREG(file->status.st_mode))
		die_input("%s is not a regular file; name one, such as game.log", file->name);
	while (fcntl(file->fd, F_SETLKW, &whole) != 0)
		if (errno != EINTR)
			die_input("%s: cannot lock it: %s", file->name, strerror(errno));
	return stat(buffer_string(&file->path), &named) == 0 && named.st_dev == file->status.st_dev &&
	       named.st_ino == file->status.st_ino;
}

SaveFile save_open(const char *name)
{
	SaveFile file = {.name = name, .path = follow_links(name)};
	file.saved.source = (Source){name, span_of("")};
	for (;;) {
		file.fd = open(buffer_string(&file.path), O_RDWR | O_NONBLOCK);
		if (file.fd < 0 && errno == ENOENT)
			return file;
		if (file.fd < 0)
			die_input("%s: cannot open it to save: %s", name, strerror(errno));
		if (lock(&file))
			break;
		close(file.fd);
	}
	file.saved = input_read_open(file.fd, name);
	return file;
}

void save_close(SaveFile *file)
{
	if (file->fd >= 0)
		close(file->fd);
	input_free(&file->saved);
	buffer_free(&file->path);
}

static _Noreturn void give_up(const SaveFile *file, Buffer *draft)
{
	int cause = errno;
	unlink(buffer_string(draft));
	die_input("%s: cannot save it: %s; it is as it was", file->name, strerror(cause));
}

/* Writes a synced copy beside the file, with the file's mode, and returns its path. */
static Buffer write_draft(SaveFile *file, Span bytes, Buffer *other_draft)
{
	const char *path = buffer_string(&file->path);
	Buffer draft = {0};
	buffer_printf(&draft, "%.*s.keep-XXXXXX", (int)folder_length(path), path);
	buffer_string(&draft);
	int fd = draft.failed ? -1 : mkstemp(draft.data);
	if (fd < 0)
		give_up(file, other_draft);

	mode_t mask = umask(0);
	umask(mask);
	/* Only root can give a file away, and not every file system has modes; neither stops a save. */
	if (file->fd < 0 || fchown(fd, file->status.st_uid, file->status.st_gid) != 0)
		errno = 0;
	fchmod(fd, file->fd < 0 ? 0666 & ~mask : file->status.st_mode & 07777);
	if (!write_all(fd, bytes) || fsync(fd) != 0 || close(fd) != 0) {
		int cause = errno;
		unlink(buffer_string(other_draft));
		errno = cause;
		give_up(file, &draft);
	}
	return draft;
}

static void back_up(SaveFile *file, Buffer *draft)
{
	Buffer backup = {0};
	buffer_printf(&backup, "%s~", buffer_string(&file->path));
	Buffer copy = write_draft(file, buffer_span(&file->saved.bytes), draft);
	if (rename(buffer_string(&copy), buffer_string(&backup)) != 0) {
		int cause = errno;
		unlink(buffer_string(&copy));
		errno = cause;
		give_up(file, draft);
	}
	buffer_free(&copy);
	buffer_free(&backup);
}

/* Unlike rename(), link() will not replace a file that another writer has just made. */
static bool create(SaveFile *file, Buffer *draft)
{
	const char *path = buffer_string(&file->path);
	bool created = link(buffer_string(draft), path) == 0;
	if (!created && errno != EEXIST) {
		/* A file system with no links: claim the name with an empty file, and save over that. */
		int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
		if (fd < 0 && errno != EEXIST)
			give_up(file, draft);
		if (fd >= 0)
			close(fd);
	}
	unlink(buffer_string(draft));
	return created;
}

/* A rename is on the disk only once its folder is. Some systems cannot sync one. */
static void sync_folder(const char *path)
{
	Buffer folder = {0};
	buffer_printf(&folder, "%.*s.", (int)folder_length(path), path);
	int fd = open(buffer_string(&folder), O_RDONLY);
	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
	buffer_free(&folder);
}

bool save_replace(SaveFile *file, Span bytes)
{
	/* An interrupt waits until the save is done, so that it leaves no draft behind. */
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);

	bool saved = true;
	Buffer draft = write_draft(file, bytes, &(Buffer){0});
	if (file->fd < 0) {
		saved = create(file, &draft);
	} else {
		if (!input_is_empty(&file->saved))
			back_up(file, &draft);
		if (rename(buffer_string(&draft), buffer_string(&file->path)) != 0)
			give_up(file, &draft);
	}
	sync_folder(buffer_string(&file->path));
	buffer_free(&draft);
	sigprocmask(SIG_SETMASK, &before, NULL);
	return saved;
}
