### Words that several screens share.

# The name of this language, in this language.
language-name = English

## Buttons

# The tooltip of a button that shows only a picture.
button-with-key = { $label } ({ $key })
back = Back
cancel = Cancel
close = Close
play = Play
edit = Edit
delete = Delete
keep = Keep
open = Open
save = Save
paste = Paste
share = Share
download = Download
remove = Remove
rename = Rename
save-as = Save as
open-file = Open a file
delete-for-good = Delete for good

## Levels

board = Board
untitled = Untitled
error = error
unsaved-work = unsaved work
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
level-count =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
solved-of-total = { $solved } of { $total } solved
par-known = par { $par }
bite-known = bite { $bite }
bite-highest = bite { $bite }+
par-unknown = par ?
par-unsolvable = no way through
too-big-to-search = This level is too big to search.
trick-name =
    { $trick ->
        [overhang] overhang
        [push] push
        [swat] swat
        [double] double
        [fill] fill
        [hold] hold
        [weight] weight
        [prop] prop
        [shove] shove
        [spin] spin
        [relay] relay
       *[raft] raft
    }
difficulty-name =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[fiendish] Fiendish
    }

## Text fields

field-file = File
field-title = Title
field-name = Name
field-author = Author
field-note = Note
field-too-long =
    { $count ->
        [one] Over { $count } letter: too long to edit here. Edit it in the file.
       *[other] Over { $count } letters: too long to edit here. Edit it in the file.
    }
field-full =
    { $count ->
        [one] That is the limit of { $count } letter.
       *[other] That is the limit of { $count } letters.
    }
