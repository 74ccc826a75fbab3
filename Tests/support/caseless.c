// Preloaded, it makes relative paths ignore case and keep it, as a Mac's volume does.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define SPELT(path) spelt(path, (char[PATH_MAX]){"."})

// The path as the disk spells it, as far as it exists.
static const char *spelt(const char *path, char *result) {
  if (path[0] == '/') return path;
  char copy[PATH_MAX], *rest = strcpy(copy, path);
  for (char *name; (name = strsep(&rest, "/"));) {
    DIR *folder = REAL(opendir)(result);
    struct dirent *entry = NULL;
    while (folder && (entry = readdir(folder)) && strcasecmp(entry->d_name, name)) continue;
    strcat(strcat(result, "/"), entry ? entry->d_name : name);
    if (folder) closedir(folder);
  }
  return result;
}

int access(const char *path, int mode) { return REAL(access)(SPELT(path), mode); }
int stat(const char *path, struct stat *status) { return REAL(stat)(SPELT(path), status); }
int lstat(const char *path, struct stat *status) { return REAL(lstat)(SPELT(path), status); }
int mkdir(const char *path, mode_t mode) { return REAL(mkdir)(SPELT(path), mode); }
int rmdir(const char *path) { return REAL(rmdir)(SPELT(path)); }
int unlink(const char *path) { return REAL(unlink)(SPELT(path)); }
DIR *opendir(const char *path) { return REAL(opendir)(SPELT(path)); }

int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
  va_end(rest);
  return REAL(open)(SPELT(path), flags, mode);
}

// A file that is renamed to itself takes the new spelling. One that replaces another keeps the other's.
int rename(const char *from, const char *to) {
  const char *source = SPELT(from), *target = SPELT(to);
  return REAL(rename)(source, strcmp(source, target) ? target : to);
}
