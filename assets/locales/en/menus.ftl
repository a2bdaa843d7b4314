### The title screen, the settings, endless play and the ending.

## The title screen

game-name = Pivotbot
game-tagline = Two cells long, and it needs room to turn.
continue = Continue
quit = Quit
endless = Endless
settings = Settings
daily-puzzle = Daily puzzle
daily-done = done · { daily-streak }

## Settings

keys = Keys
share-address = Address for links
share-address-explanation = Where is the browser game hosted?
share-address-field = Address
sound-off = Sound is off.
sound-on = Sound is on.
share-address-none = none
setting-language = Language
setting-theme = Theme
setting-text-size = Text size
setting-animation = Animation
setting-volume = Effects
setting-music = Music
setting-key-caps = Key caps
setting-dead-ends = Dead ends
setting-notices = Notices
setting-size = Size
setting-difficulty = Difficulty
setting-tiles = Tiles
value-automatic = Automatic
value-muted = Muted
value-on = On
value-off = Off
value-tell-me = Tell me
value-keep-quiet = Keep quiet
value-fade = Fade away
value-wait = Wait for me
value-dark = Dark
value-light = Light
value-high-contrast = High contrast
value-slow = Slow
value-normal = Normal
value-fast = Fast
value-percent = { $percent }%
value-tiles =
    { $tiles ->
        [mazes] Mazes
        [crates] Crates
        [water] Water
        [doors] Doors
        [planks] Planks
       *[everything] Everything
    }

## Changing keys

keys-explanation = Choose a line to change its first key. If that key is taken, the two swap.
keys-reset = Reset all keys
keys-were-reset = All keys are back to their defaults.
keys-press-new = Press the new key.
keys-no-ctrl = A key with Ctrl is never a move.
keys-conflict = ⚠ { $key } is also “{ $command }”
keys-swapped = “{ $command }” is now on { $key }.
keys-refused = That would leave “{ $command }” with no key. Press another.
buttons = Gamepad buttons
buttons-explanation = Choose a line to change its button during play. The two buttons swap.
buttons-press-new = Press the new button, or Start to cancel.
buttons-reset = Reset all buttons

## Endless play

endless-explanation = New puzzles, made on the spot.
generating = Finding a puzzle…
generating-wait = Keep waiting
generating-progress = Searched: { $percent }%
shortfalls = This is the nearest that was found. { $sentences } Another size may do better.
shortfall-trick = It does not need { trick-name }.
shortfall-kind =
    { $kind ->
        [pits] It needs no trick with water.
        [crates] It needs no trick with crates.
        [doors] It needs no trick with doors.
       *[planks] It needs no trick with planks.
    }
shortfall-too-easy = It is easier than { difficulty-name }.
shortfall-too-hard = It is harder than { difficulty-name }.
shortfall-too-long = It is too long.
shortfall-luck = It can be won by luck.

## The ending

ending-complete = You made it!
ending-incomplete = The last one!
ending-pack = That was { $title }.
ending-pack-and-author = That was { $title }, by { $author }.
ending-medals = { $solved } of { level-count } solved, { $in_par } in par, { $unaided } of those unaided.
ending-thanks =
    { $challenges ->
        [0] Thank you for playing.
        [one] The map has { $challenges } challenge left. Thank you for playing.
       *[other] The map has { $challenges } challenges left. Thank you for playing.
    }
title-screen = Title screen
