### The level editor.

## The header and the board

editor-unsaved = unsaved changes
editor-saves-to-own-levels = saves to your own levels
editor-in-pack = in { $pack }

## Buttons

editor-try = Try it
editor-fill-area = Fill an area
editor-select = Select
editor-mirror = Mirror
editor-flip = Flip
selection-copy = Copy
selection-fill = Fill
selection-clear = Clear
selection-add-row = + Row
selection-remove-row = − Row
selection-add-column = + Column
selection-remove-column = − Column
editor-tool =
    { $tool ->
        [wall] Wall
        [floor] Floor
        [robot] Robot
        [goal] Goal
        [water] Water
        [crate] Crate
        [plate] Plate
        [door] Door
       *[plank] Plank
    }

## The menu and the form

editor-save-and-back = Save, and back to the pack
editor-back-to-pack = Back to the pack
editor-rotate = Rotate
editor-path = Path
editor-figures = Figures
editor-new = New
editor-revert = Revert
editor-size = Size
editor-size-explanation = Columns and rows. The board changes at the right and the bottom.
editor-resize = Resize
editor-form = Name and notes
editor-form-done = Done
editor-take-solution = Take the best solution
editor-challenge = Optional challenge
editor-clue = Clue
editor-solution = Solution
editor-solution-wins = It wins in { move-count }.

## Ideas

ideas-find = Find ideas
ideas-hide = Hide ideas
ideas-lock = Lock cells that ideas must not change
ideas-take = Take this idea
ideas-searching = Looking for harder variations…
ideas-too-big = This level is too big to search many times.
ideas-open-a-way = Open a way through first.
ideas-none = No small change was found that makes it harder.
ideas-explanation = Choose one to take it. Undo brings yours back.
ideas-changes =
    { $count ->
        [one] { $count } change
       *[other] { $count } changes
    }

## Notices

editor-copy-explanation = Move the copy into place.
editor-reverted = Back to the last save. Undo brings your changes back.
editor-nothing-to-revert = Nothing has changed since the last save.
editor-work-kept = Your unsaved work is kept. It is at the end of the map, under Levels.
editor-work-waiting = Your unsaved work is waiting in the editor.
editor-no-solution = No solution is known. If you win the level, this takes your moves.
editor-solution-taken = The solution has { move-count }.

## Saving

cause-no-name = the file needs a name
cause-not-read-back = the file would not read back as this level
cause-file-exists = there is a file of that name already
editor-save-explanation-browser = A new level under Your levels.
editor-saved-in-browser = Saved in this browser, under Your levels.
editor-save-explanation = A new file in { $folder }, or give a path.
editor-downloaded = The level is in { $location }
editor-download-failed = Cannot save: { $cause }.
editor-save-failed = Cannot save: { $cause }. Your work is still here, and Ctrl+C copies it.
editor-saved-in-pack = Saved in { $pack }.
editor-saved = Saved as { $path }

## When a save would overwrite someone else's change

conflict-pack = The pack has changed
conflict-pack-explanation = The pack was changed while you were editing, and it is not certain which level is yours.
conflict-file = The file has changed
conflict-file-explanation = It was changed on disk while you were editing.
conflict-keep-editing = Keep editing
conflict-save-copy = Save mine as a copy
conflict-add-to-pack = Add mine to the pack
conflict-overwrite-file = Overwrite the file
conflict-load-file = Load the file
conflict-load-detail = undo brings yours back
conflict-overwrite-level = Overwrite { $name }
conflict-load-level = Load { $name }
