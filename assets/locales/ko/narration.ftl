### What a screen reader says about the board.

place-cell = { $row }행 { $column }열
place-flat = { $row }행 { $column }열과 { $next }열
place-upright = { $column }열 { $row }행과 { $next }행
cell-content =
    { $content ->
        [edge] 가장자리
        [floor] 바닥
        [wall] 벽
        [goal] 목표
        [water] 물
        [plate] 발판
        [open-door] 열린 문
        [shut-door] 닫힌 문
        [robot] 로봇
        [crate] 상자
        [flat-plank] 가로 널빤지
       *[upright-plank] 세로 널빤지
    }
cell-covered = { $ground } 위의 { $top }
cell-run = { $content } { $count }칸

say-sentence = { $text }.
say-robot = 로봇: { $place }.
say-undone = 물렀습니다.
say-refused = { $command }: 불가.
say-crate-moves = 상자가 { $place }로 갑니다.
say-crate-sinks = 상자가 { $place }의 물을 메웁니다.
say-plank-moves = 널빤지가 { $place }에 놓입니다.
say-plank-sinks = 널빤지가 { $place }에 가라앉습니다.
say-over-water = 한쪽 끝이 물 위에 걸쳐 있습니다.
say-plate = 발판이 눌립니다.
say-doors-open = 문이 열립니다.
say-doors-shut = 문이 닫힙니다.
say-won = 목표에 닿았습니다. 계속하려면 { $key } 키를 누르세요.
say-keys = { $surroundings } 키는 로봇 주변을, { $board } 키는 게임판을 설명하고, { $cells } 키는 한 칸씩 읽습니다.
say-size = 게임판은 { $rows }행 { $columns }열입니다.
say-places = { $content ->
        [water] 물
        [goal] 목표
        [plate] 발판
        [crate] 상자
        [plank] 널빤지
       *[door] 문
    }: { $places }.
say-more-places = 그 밖에 { $count }곳
say-sides = 위: { $above }. 아래: { $below }. 왼쪽: { $left }. 오른쪽: { $right }.
say-moves = 가능한 수: { $moves }.
say-no-moves = 가능한 수가 없습니다.
say-frame = 테두리: { $place }.
say-frame-square = 테두리: { $first }부터 { $last }까지.
say-ghost = { actor-kind }의 유령: { $place }.

reader-cell = { $row }행 { $column }열:
reader-row = { $row }행: { $contents }.
reader-read-row = 행 읽기
reader-explanation = 방향키로 한 칸씩 읽습니다. Enter는 행 전체를 읽고, Esc는 돌아갑니다.
