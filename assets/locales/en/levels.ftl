### The map, and the names that the game gives to levels and to groups of them.

## Names

place-in-chapter = { $chapter } · { $number } of { $total }
collection-opened = Opened
collection-nearby = In this folder
collection-own = Yours
own-levels = Your levels
daily-title = Daily { $day }
endless-title =
    { $tiles ->
        [crates] { difficulty-name } { $width }×{ $height } crates no. { $seed }
        [water] { difficulty-name } { $width }×{ $height } water no. { $seed }
        [doors] { difficulty-name } { $width }×{ $height } doors no. { $seed }
        [planks] { difficulty-name } { $width }×{ $height } planks no. { $seed }
        [everything] { difficulty-name } { $width }×{ $height } everything no. { $seed }
       *[mazes] { difficulty-name } { $width }×{ $height } no. { $seed }
    }

## The map

levels-begun = begun
levels-opens-editor = opens the editor
levels-challenge = challenge · { $par }
levels-unfinished = Endless and daily, not finished
levels-received = Pasted or linked
levels-unsaved = Unsaved work
levels-loose-ends = Loose ends
levels = Levels
medal-solved = Solved
medal-in-par = Solved in par
medal-unaided = Solved in par, unaided
map-jump-back = Jump back
map-jump-ahead = Jump ahead

## The line that a player shares after the daily puzzle

daily-score-solved = ✓ { $count } over par
daily-score-in-par = ☆ in par, with help
daily-score-unaided = ★ in par, unaided
daily-streak = streak { $days }
daily-late = on a later day
daily-result = Pivotbot daily { $day } · { $score } · { $streak }
