### The map, and the names that the game gives to levels and to groups of them.

place-in-chapter = { $chapter } · { $number }/{ $total }
collection-opened = 연 파일
collection-nearby = 이 폴더
collection-own = 내 것
own-levels = 내 레벨
daily-title = 오늘의 퍼즐 { $day }
endless-title =
    { $tiles ->
        [crates] { difficulty-name } { $width }×{ $height } 상자 { $seed }번
        [water] { difficulty-name } { $width }×{ $height } 물 { $seed }번
        [doors] { difficulty-name } { $width }×{ $height } 문 { $seed }번
        [planks] { difficulty-name } { $width }×{ $height } 널빤지 { $seed }번
        [everything] { difficulty-name } { $width }×{ $height } 전부 { $seed }번
       *[mazes] { difficulty-name } { $width }×{ $height } { $seed }번
    }

levels-begun = 하는 중
levels-opens-editor = 편집기에서 열림
levels-challenge = 도전 · { $par }
levels-unfinished = 풀다 만 무한 퍼즐과 오늘의 퍼즐
levels-received = 붙여넣거나 링크로 받은 레벨
levels-unsaved = 저장하지 않은 작업
levels-loose-ends = 그 밖의 레벨
levels = 레벨
medal-solved = 해결
medal-in-par = 파로 해결
medal-unaided = 도움 없이 파로 해결
map-jump-back = 뒤로 건너뛰기
map-jump-ahead = 앞으로 건너뛰기

daily-score-solved = ✓ 파보다 { $count }수 많음
daily-score-in-par = ☆ 도움을 받아 파
daily-score-unaided = ★ 도움 없이 파
daily-streak = { $days }일 연속
daily-late = 날짜가 지난 뒤
daily-result = Pivotbot 오늘의 퍼즐 { $day } · { $score } · { $streak }
