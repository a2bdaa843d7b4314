### Opening, sharing, saving, exporting and importing.
### A message whose id begins with `cause-` is worded to follow a colon, as the `$cause` of another.

## Opening

file-error = { $name }: { $cause }.
link-damaged = This link does not open: it is damaged, and holds no level.
link-error = This link does not open: { $cause }.
paste-empty = There is no text on the clipboard.
paste-error = What was pasted is not a level: { $cause }.
open-broken =
    { $others ->
        [0] { $name } is broken: { $cause }.
        [one] { $name } is broken: { $cause }. So is { $others } other level.
       *[other] { $name } is broken: { $cause }. So are { $others } other levels.
    }
open-explanation = The path of a level, a pack or a folder. It can be dropped on the window too.
open-waiting = Waiting for a level
open-waiting-for-file = There is no file { $path } yet. Save it, and it opens here.
open-waiting-for-fix = There is no valid level in { $path } yet. It opens here as soon as you save one.
open-missing = There is no file { $path }.
open-skipped =
    { $count ->
        [one] This is not a level, and is skipped: { $names }.
       *[other] These are not levels, and are skipped: { $names }.
    }
open-empty-folder = There are no levels in { $path } yet. Save one there, and it opens here.
watch-failed = Cannot watch level files for changes: { $cause }
cause-no-longer-a-pack = its file is no longer a pack
cause-file-gone = its file is gone
cause-code-among-words = its file has other text round the share code, so save a copy of the pack and change that
drop-no-levels = There are no levels in { $name }.

## Copying

copied-level-link = Copied a link to this level.
copied-pack-link = Copied a link to this pack.
copied-ron = Copied the level as RON.
copied-code = Copied the share code.
copied-code-without-address = Copied the share code. For a link, put the browser game's address in Settings.
copy-failed = The clipboard did not take it.
long-link = Too long for a chat
long-link-explanation = This has { $length } characters. Discord cuts a message at { $limit }, and a link that is cut does not open. Send a file instead.
long-link-copy = Copy it anyway

## The browser

copy-prompt = The browser did not let the game copy this by itself.
copy = Copy
drop-too-large = { $name } is too large to be a pack.
drop-unreadable = The browser cannot read { $name }.
paste-prompt = Paste a level, a share code or a link:
full-screen-refused = This browser does not let the game fill the screen.
download-location = your downloads, as { $name }
cause-storage-full = the browser's storage is full
cause-storage-refused = the browser refuses storage

## Saved data

cause-too-large = it is larger than the limit of { $limit } MiB
cause-name-taken = { $name } is there already
cause-newer-file = { $file } is from a newer Pivotbot
store-newer-file = { $file } is from a newer Pivotbot. It is left as it is, so changes to it are not saved.
store-failed = Cannot save: { $cause }. You can play on, and it will be tried again.
store-damaged = { $name } was damaged. It is kept as { $copy }, and the last good copy is in use.
store-damaged-without-backup = { $name } was damaged. It is kept as { $copy }, and there was no good copy.

## Export and import

export-data = Export saved data
import-data = Import saved data
export = Export
import = Import
transfer-explanation = Records, settings, unfinished work and your levels, as one file in { $folder }, or give a path.
export-failed = Cannot export: { $cause }.
export-done = All saved data is exported to { $location }
export-incomplete = Exported to { $location }, but without what cannot be read: { $names }.
import-missing = Cannot import: there is no file { $path }.
import-failed = Cannot import: { $cause }.
import-done = Imported records, settings, unfinished work and { level-count }.
cause-bin-not-imported = its deleted levels cannot be kept: { $cause }
cause-not-written = { $name } cannot be written: { $cause }
cause-not-an-export = this is not a file that Export has written
cause-version-zero = there is no version 0
cause-newer-export = it is from a newer Pivotbot
cause-cut-short = it is cut short
cause-damaged-draft = one of its drafts is damaged
cause-outside-folder = `{ $path }` would be outside the folder of your levels
cause-damaged-at = it is damaged at line { $line }, column { $column }: { $cause }
