#include "support/archive.h"

#include "support/encoding.h"
#include "support/text.h"
#include "support/translation.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#define REFUSE(error, ...)                                                                         \
    (g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, __VA_ARGS__), false)

/* Canvas and browsers number a second copy as "hw.tar-1.gz" and "hw.tar (1).gz". */
bool is_archive_name(const char *name) {
    return g_regex_match_simple("\\.(zip|7z|rar|tgz|tar(([- (][^./]*)?\\.(gz|bz2|xz))?)$", name,
                                G_REGEX_CASELESS | ON_BYTES, 0);
}

char *restore_name(const char *stored) {
    static bool mentioned;
    g_autoptr(GString) bytes = g_string_new(stored);
    bool is_utf8 = g_utf8_validate(stored, -1, NULL);
    g_autoptr(GString) text = to_utf8(bytes, is_utf8 ? "UTF-8" : chosen_encoding());
    if (!is_utf8 && !mentioned)
        mention_default_encoding(chosen_encoding(), "a file's name", text->str);
    mentioned |= !is_utf8;
    g_autoptr(GString) name = g_string_new(NULL);
    g_auto(GStrv) parts = g_strsplit_set(text->str, "/\\", -1);
    for (char **part = parts; *part; part++)
        if (!g_str_equal(*part, ".") && (**part || part == parts))
            g_string_append_printf(name, "%s%s", *part, part[1] ? "/" : "");
    return g_utf8_normalize(name->str, -1, G_NORMALIZE_NFC);
}

static bool refuse_damaged(struct archive *archive, GError **error) {
    if (archive_file_count(archive) > 0 && archive_read_has_encrypted_entries(archive) > 0)
        return REFUSE(error, "it is locked with a password");
    const char *cause = archive_error_string(archive);
    g_autofree char *detail = g_utf8_make_valid(cause ? cause : "no cause given", -1);
    if (g_regex_match_simple("unsupported|not supported", detail, G_REGEX_CASELESS, 0))
        return REFUSE(error, "ladder cannot unpack this kind of archive, so unpack it first (%s)",
                      g_strstrip(detail));
    return REFUSE(error, "it is damaged, or not an archive (%s)", g_strstrip(detail));
}

static bool refuse_unreadable(GError **error) {
    return REFUSE(error, "it cannot be read (%s)", g_strerror(errno));
}

static bool refuse_size(GError **error) {
    return REFUSE(error, "it unpacks to more than the limit of %d MiB", MAX_UNPACKED_MIB);
}

/* libarchive converts names to the locale's encoding, and loses those that it cannot. */
static locale_t utf8_locale(void) {
    static locale_t utf8;
    if (!utf8 && !(utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0)))
        utf8 = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
    return utf8;
}

static int next_entry(struct archive *archive, struct archive_entry **entry, char **name) {
    locale_t before = uselocale(utf8_locale());
    int status = archive_read_next_header(archive, entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
        const char *stored = archive_entry_pathname(*entry);
        bool folder = archive_entry_filetype(*entry) == AE_IFDIR;
        g_autofree char *whole =
            g_strconcat(stored ? stored : "unreadable name", folder ? "/" : "", NULL);
        *name = restore_name(whole);
    }
    uselocale(before);
    return status;
}

static bool visit_entries(struct archive *archive, file_visitor *visit, void *data,
                          GError **error) {
    for (double streamed = 0;;) {
        struct archive_entry *entry = NULL;
        g_autofree char *name = NULL;
        if (next_entry(archive, &entry, &name) == ARCHIVE_EOF)
            return true;
        if (!name)
            return refuse_damaged(archive, error);
        /* Only in a zip can a file be passed over without the work of unpacking it. */
        if (archive_format(archive) != ARCHIVE_FORMAT_ZIP)
            streamed += (double)archive_entry_size(entry);
        if (streamed > MAX_UNPACKED_MIB << 20)
            return refuse_size(error);
        bool regular = archive_entry_filetype(entry) == AE_IFREG &&
                       !archive_entry_hardlink(entry) && !g_str_has_suffix(name, "/");
        if (!visit(&(stored_file){name, regular, archive, NULL}, data, error))
            return false;
    }
}

/* From `bytes`, or else from `path`. */
static bool visit_source(const char *path, const GString *bytes, file_visitor *visit, void *data,
                         GError **error) {
    struct archive *archive = archive_read_new();
    /* The other zip reader would take a download that was cut short for a whole one. */
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_rar(archive);
    archive_read_support_format_rar5(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    int status = bytes ? archive_read_open_memory(archive, bytes->str, bytes->len)
                       : archive_read_open_filename(archive, path, 1 << 16);
    bool done = status == ARCHIVE_OK ? visit_entries(archive, visit, data, error)
                                     : refuse_damaged(archive, error);
    archive_read_free(archive);
    return done;
}

bool visit_archive(const char *path, file_visitor *visit, void *data, GError **error) {
    FILE *readable = fopen(path, "rb");
    if (!readable)
        return REFUSE(error, "%s", g_strerror(errno));
    fclose(readable);
    return visit_source(path, NULL, visit, data, error);
}

/* Counts the bytes as they come, since the size that an archive states may be false. */
static GString *read_stored(unpacking *job, const stored_file *file, GError **error) {
    FILE *stream = file->archive ? NULL : fopen(file->path, "rb");
    g_autoptr(GString) bytes = g_string_new(NULL);
    bool fine = file->archive || stream || refuse_unreadable(error);
    for (la_ssize_t size = 1; fine && size > 0;) {
        char block[1 << 14];
        size = stream ? (la_ssize_t)fread(block, 1, sizeof block, stream)
                      : archive_read_data(file->archive, block, sizeof block);
        if (size < 0)
            fine = refuse_damaged(file->archive, error);
        else if (stream && ferror(stream))
            fine = refuse_unreadable(error);
        else if ((job->bytes += (size_t)size) > (size_t)MAX_UNPACKED_MIB << 20)
            fine = refuse_size(error);
        else
            g_string_append_len(bytes, block, size);
    }
    if (stream)
        fclose(stream);
    return fine ? g_steal_pointer(&bytes) : NULL;
}

typedef struct {
    unpacking *job;
    const char *folder;
} inner_archive;

static bool unpack_entry(const stored_file *file, void *data, GError **error) {
    const inner_archive *inner = data;
    g_autofree char *name = g_strconcat(inner->folder, file->name, NULL);
    return unpack_file(inner->job, file, name, error);
}

static bool unpack_inner(unpacking *job, const GString *bytes, const char *name, GError **error) {
    if (job->nesting == MAX_NESTING)
        return REFUSE(error, "it exceeds the limit of %d archives inside one another", MAX_NESTING);
    g_autofree char *folder = g_strconcat(name, "/", NULL);
    job->nesting++;
    bool done = visit_source(NULL, bytes, unpack_entry, &(inner_archive){job, folder}, error);
    job->nesting--;
    return done;
}

static void pass_over(unpacking *job, const stored_file *file, const char *name) {
    char block[1 << 14];
    FILE *stream = file->archive ? NULL : fopen(file->path, "rb");
    la_ssize_t size = stream          ? (la_ssize_t)fread(block, 1, sizeof block, stream)
                      : file->archive ? archive_read_data(file->archive, block, sizeof block)
                                      : -1;
    if (stream)
        fclose(stream);
    g_autoptr(GString) start = size < 0 ? NULL : g_string_new_len(block, size);
    job->pass_over(job->left_out, name, start, job->data);
}

static bool take_file(unpacking *job, const stored_file *file, const char *name, GError **error) {
    /* What an archive that failed had used of the limits is given back, but not without end. */
    enum { MAX_FAILED_ARCHIVES = 8 };
    if (!stays_inside(file->name) || !stays_inside(name))
        return REFUSE(error, "the name %s points outside its folder", file->name);
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    if (g_strv_length(parts) > MAX_FOLDER_DEPTH + 1)
        return REFUSE(error, "it exceeds the limit of %d folders inside one another",
                      MAX_FOLDER_DEPTH);
    bool is_archive = is_archive_name(name);
    bool wanted = !is_archive && (!job->wanted || job->wanted(name, job->data));
    if ((wanted || job->nesting > 0) && ++job->count > MAX_UNPACKED_FILES)
        return REFUSE(error, "it holds more than the limit of %d files", MAX_UNPACKED_FILES);
    if (is_archive && job->failed_archives >= MAX_FAILED_ARCHIVES)
        return REFUSE(error, "%d archives before it could not be opened", MAX_FAILED_ARCHIVES);
    if (!is_archive && !wanted) {
        if (job->left_out)
            pass_over(job, file, name);
        return true;
    }
    g_autoptr(GString) bytes = read_stored(job, file, error);
    if (!bytes || is_archive)
        return bytes && unpack_inner(job, bytes, name, error);
    if (job->left_out && file_set_find(job->files, name))
        leave_out(job->left_out, name, MAY_BE_THE_WORK,
                  _("its archive has a later file of that name"));
    file_set_put(job->files, name, g_steal_pointer(&bytes));
    return true;
}

/* Nothing is kept of an archive that fails, and nothing beside it is lost. */
static void take_or_leave_out(unpacking *job, const stored_file *file, const char *name) {
    g_autoptr(file_set) files = file_set_new();
    g_autoptr(GPtrArray) left_out = omissions_new();
    g_autoptr(GError) fault = NULL;
    unpacking attempt = *job;
    attempt.files = files;
    attempt.left_out = left_out;
    take_file(&attempt, file, name, &fault);
    if (!fault) {
        file_set_add_folder(job->files, files, "");
        copy_omissions(job->left_out, left_out);
        job->bytes = attempt.bytes;
        job->count = attempt.count;
    } else {
        bool is_source = !job->wanted || job->wanted(name, job->data);
        leave_out(job->left_out, name, is_source ? IS_CODE : MAY_BE_THE_WORK, "%s", fault->message);
        attempt.failed_archives += is_archive_name(name);
    }
    job->failed_archives = attempt.failed_archives;
}

bool unpack_file(unpacking *job, const stored_file *file, const char *name, GError **error) {
    g_autofree char *clutter = clutter_in(name);
    /* Beginners do save their work in venv/, or under a name that starts with a dot. */
    bool may_be_code =
        clutter && (g_str_has_suffix(clutter, "venv/") ||
                    (g_str_equal(clutter, name) && !g_str_has_prefix(base_name(name), "._") &&
                     job->wanted && job->wanted(name, job->data)));
    if (job->left_out && clutter)
        leave_out(job->left_out, clutter, may_be_code ? MAY_BE_CODE : HARMLESS,
                  _("it is hidden, or a tool made it"));
    else if (job->left_out && !file->regular && !g_str_has_suffix(file->name, "/") && *file->name)
        leave_out(job->left_out, name, MAY_BE_CODE, _("it is a link, or not an ordinary file"));
    if (clutter || !file->regular)
        return true;
    if (!job->left_out || (job->nesting > 0 && !is_archive_name(name)))
        return take_file(job, file, name, error);
    take_or_leave_out(job, file, name);
    return true;
}

file_set *read_archive(const char *path, file_filter *wanted, const void *data, GError **error) {
    g_autoptr(file_set) files = file_set_new();
    unpacking job = {.wanted = wanted, .data = data, .files = files, .nesting = 1};
    return visit_archive(path, unpack_entry, &(inner_archive){&job, ""}, error)
               ? g_steal_pointer(&files)
               : NULL;
}

static la_ssize_t append_block(struct archive *zip, void *bytes, const void *block, size_t size) {
    (void)zip;
    g_string_append_len(bytes, block, (gssize)size);
    return (la_ssize_t)size;
}

GString *zip_files(const file_set *files) {
    GString *bytes = g_string_new(NULL);
    locale_t before = uselocale(utf8_locale());
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open(zip, bytes, NULL, append_block, NULL);
    for (size_t i = 0; i < files->len; i++) {
        const GString *text = file_at(files, i)->text;
        struct archive_entry *entry = archive_entry_new();
        archive_entry_copy_pathname(entry, file_at(files, i)->name);
        archive_entry_set_mode(entry, AE_IFREG | (g_str_has_prefix(text->str, "#!") ? 0755 : 0644));
        archive_entry_set_size(entry, (la_int64_t)text->len);
        archive_entry_set_mtime(entry, time(NULL), 0);
        archive_write_header(zip, entry);
        archive_write_data(zip, text->str, text->len);
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    uselocale(before);
    return bytes;
}
