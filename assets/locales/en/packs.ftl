### Making, arranging, receiving and deleting packs.

## Menus

packs = Packs
packs-explanation = A pack is a set of levels in order, to hand over as one link or one file.
packs-new = New pack
packs-default-title = My pack
packs-open-folder = Open a folder
packs-paste = Paste a link
bin = Deleted
pack-gone = It is gone
pack-gone-explanation = Its file has changed or been removed.
pack-no-chapter = No chapter
pack-add-level = Add a level
pack-add = Add
pack-copy-link = Copy a link
pack-save-file = Save as a file
pack-download-file = Download a file
pack-share-explanation = Both hold the whole pack. A file suits a large one.
pack-remove = Remove this pack
pack-close = Take it off the list
pack-add-chapter = Add a chapter
pack-ending = Ending
pack-note-detail = before the first level
pack-ending-detail = after the last level
pack-duplicate = Duplicate
pack-move-up = Move up
pack-move-down = Move down
pack-chapter = Chapter
pack-remove-chapter-detail = its levels stay
pack-draw-level = Draw a new one
pack-active-level = being played
pack-add-level-explanation = Draw one, or take a copy of one of these.
pack-broken-levels =
    { $count ->
        [one] { $count } broken level
       *[other] { $count } broken levels
    }
pack-solved-levels = { $count } solved
pack-remove-question = Remove { $title }?
pack-remove-explanation = It has { level-count }. Packs → Deleted can bring it back.
pack-default-chapter = Chapter { $number }
pack-numbered-level = { $number }. { $name }
pack-chapter-summary = Chapter { $number } of { $total }, with { level-count }
pack-default-level = Level { $number }
own-level-received = pasted or linked
own-levels-explanation = { level-count } that you have saved or been sent.

## The pack's screen

pack-chart = Par and bite along the pack
pack-chart-par = par, up to { $max }
pack-chart-bite = bite, up to { $max }
pack-empty-chapter = No levels here yet.
pack-how-to-drag = { level-count }. Drag one, or use Shift+arrows.
pack-how-to-drag-touch = { level-count }. Hold one to drag it.
pack-how-to-move-gamepad = { level-count }. The shoulder buttons move one.
pack-warning-duplicate = Same as { $name }
pack-warning-new-trick-count =
    { $count ->
        [one] { $count } new trick
       *[other] { $count } new tricks
    }
pack-warning-new-tricks = New at once: { $tricks }

## Saving, sharing and receiving

cause-level-changed = that level has just been changed or removed in the file
cause-chapter-changed = that chapter has just been changed or removed in the file
pack-empty = This pack has no level to play yet.
pack-action-failed = That did not work: { $cause }.
cause-always-listed = it is listed for as long as { $path } is there
pack-saved = The pack is in { $location }
pack-save-explanation = A copy of the pack's file in { $folder }, or give a path.
pack-change-failed = Cannot change the pack: { $cause }.
pack-duplicated = This is the copy, { $name }.
pack-open-failed = Cannot open this pack: { $cause }.
pack-not-kept = Cannot keep this pack: { $cause }. You can play it until you close the game.
pack-received-newer = This replaces your older copy of { $title }, which is now under Packs → Deleted.
pack-received-older = This is an older copy of { $title }. Your newer one stays beside it.
pack-received = { $title } is now among your packs.

## The bin

bin-is-empty = The bin is empty.
bin-empty-question = Empty the bin?
bin-empty = Empty the bin
bin-explanation = All of it is kept until you empty the bin.
bin-pack = pack
bin-pack-of = pack of { level-count }
bin-pack-level = from a pack
bin-level = level
bin-restore = Bring back { $name }
bin-empty-explanation =
    { $count ->
        [one] { $count } item will be gone for good.
       *[other] { $count } items will be gone for good.
    }
deleted = { $name } is deleted. Packs → Deleted can bring it back.
delete-for-good-question = Delete it for good?
delete-for-good-explanation = No copy can be kept: { $cause }. It could not be brought back.
bin-empty-failed = Cannot empty the bin: { $cause }.
delete-failed = Cannot delete: { $cause }.
cause-not-stored = it is not stored anywhere
restored-pack = { $name } is back among your packs.
restored-to-pack = { $name } is back in { $pack }.
restored-to-unlisted-pack = { $name } is back in its pack.
restored-level = { $name } is back among your levels.
restore-failed = Cannot bring { $name } back: { $cause }.
cause-empty-copy = the copy in the bin is empty
