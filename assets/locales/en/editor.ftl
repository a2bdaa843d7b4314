### The level editor.

## The header and the board

editor-unsaved = unsaved changes
editor-saves-to-own-levels = saves to your own levels
editor-in-pack = in { $pack }
editor-idle = idle

## The panel

editor-save-and-back = Save, and back to the pack
editor-back-to-pack = Back to the pack
editor-stop-searching = Stop searching
editor-make-harder = Make it harder
editor-rotate = Rotate
editor-mirror = Mirror
editor-path = Path
editor-figures = Figures
editor-share = Share
editor-new = New
editor-revert = Revert
editor-detour = detour
editor-best-known = best known
editor-par = par
editor-measuring = Measuring…
editor-too-big-but-solved = Too big to prove par. It has a solution.
editor-too-big-but-own-solution = Too big to prove par. Your solution wins.
editor-too-big = Too big to search. It still plays.
editor-unsolvable-maze = No way through. The ghost gets nearest.
editor-all-reachable = The robot can cover all the floor.
editor-toggle-same = Toggling this cell changes nothing.
editor-toggle-blocks = A wall here would block the way.
editor-bite-unknown = Bite: not measured.
editor-unsolvable = No way through.
editor-needs-searching = Needs: searching…
editor-needs-too-big = Needs: too big to search.
editor-needs-nothing = Needs no trick.
editor-size = Size
editor-take-solution = Take the best solution
editor-challenge = Optional challenge
editor-clue = Clue
editor-solution = Solution
editor-solutions =
    { $count ->
        [one] solution
       *[other] solutions
    }
editor-millions = { $count }M+
editor-searching = Searching for par… { $percent }%
editor-unreachable =
    { $count ->
        [one] { $count } cell out of reach (hatched).
       *[other] { $count } cells out of reach (hatched).
    }
editor-toggle-par = Toggling this cell makes par { $par }.
editor-cursor = At row { $row }, column { $column }.
editor-warning = Note: { $cause }.
editor-bite-high = Bite: luck needs { $count }+ moves.
editor-bite = Bite: luck wins in { move-count }.
editor-solution-wins = It wins in { move-count }.
editor-needs = Needs: { $tricks }.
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

## Notices

editor-not-harder = No small change was found that makes it harder.
editor-open-a-way = Open a way through first.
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
