### The title screen, the settings, endless play and the ending.

game-name = Pivotbot
game-tagline = 길이는 두 칸, 돌려면 자리가 필요합니다.
continue = 이어 하기
quit = 끝내기
endless = 무한 퍼즐
settings = 설정
daily-puzzle = 오늘의 퍼즐
daily-done = 완료 · { daily-streak }

keys = 키
share-address = 링크 주소
share-address-explanation = 브라우저 게임이 있는 주소는 어디인가요?
share-address-field = 주소
sound-off = 소리를 껐습니다.
sound-on = 소리를 켰습니다.
share-address-none = 없음
setting-language = 언어 (Language)
setting-theme = 테마
setting-text-size = 글자 크기
setting-animation = 애니메이션
setting-volume = 효과음
setting-music = 음악
setting-key-caps = 키 표시
setting-dead-ends = 막다른 길
setting-notices = 알림
setting-size = 크기
setting-difficulty = 난이도
setting-tiles = 기물
value-automatic = 자동
value-muted = 음 소거
value-on = 켬
value-off = 끔
value-tell-me = 알려 주기
value-keep-quiet = 알리지 않기
value-fade = 저절로 닫기
value-wait = 기다리기
value-dark = 어둡게
value-light = 밝게
value-high-contrast = 고대비
value-slow = 느리게
value-normal = 보통
value-fast = 빠르게
value-percent = { $percent }%
value-tiles =
    { $tiles ->
        [mazes] 미로
        [crates] 상자
        [water] 물
        [doors] 문
        [planks] 널빤지
       *[everything] 전부
    }

keys-explanation = 줄을 고르면 첫 번째 키를 바꿉니다. 이미 쓰는 키라면 서로 맞바꿉니다.
keys-reset = 모든 키 초기화
keys-were-reset = 모든 키를 기본값으로 되돌렸습니다.
keys-press-new = 새 키를 누르세요.
keys-no-ctrl = Ctrl과 함께 누르는 키로는 움직일 수 없습니다.
keys-conflict = ⚠ { $key } 키는 “{ $command }”에도 쓰임
keys-swapped = “{ $command }”의 키는 이제 { $key }입니다.
keys-refused = 그러면 “{ $command }”의 키가 없어집니다. 다른 키를 누르세요.
buttons = 게임패드 버튼
buttons-explanation = 줄을 고르면 플레이 중에 쓰는 버튼을 바꿉니다. 두 버튼을 서로 맞바꿉니다.
buttons-press-new = 새 버튼을 누르세요. Start를 누르면 취소합니다.
buttons-reset = 모든 버튼 초기화

endless-explanation = 그 자리에서 만드는 새 퍼즐입니다.
generating = 퍼즐을 찾는 중…
generating-wait = 계속 기다리기
generating-progress = 탐색: { $percent }%
shortfalls = 찾은 것 중 가장 가까운 퍼즐입니다. { $sentences } 다른 크기가 더 나을 수 있습니다.
shortfall-trick = { trick-name } 기술이 필요 없습니다.
shortfall-kind =
    { $kind ->
        [pits] 물을 쓰는 기술이 필요 없습니다.
        [crates] 상자를 쓰는 기술이 필요 없습니다.
        [doors] 문을 쓰는 기술이 필요 없습니다.
       *[planks] 널빤지를 쓰는 기술이 필요 없습니다.
    }
shortfall-too-easy = { difficulty-name } 난이도보다 쉽습니다.
shortfall-too-hard = { difficulty-name } 난이도보다 어렵습니다.
shortfall-too-long = 너무 깁니다.
shortfall-luck = 운으로 풀릴 수 있습니다.

ending-complete = 해냈습니다!
ending-incomplete = 마지막 레벨!
ending-pack = 지금까지 { $title } 팩이었습니다.
ending-pack-and-author = 지금까지 { $author } 님의 { $title } 팩이었습니다.
ending-medals = { level-count } 중 { $solved }개 해결, 파 { $in_par }개, 그중 도움 없이 { $unaided }개.
ending-thanks =
    { $challenges ->
        [0] 플레이해 주셔서 고맙습니다.
       *[other] 지도에 도전 과제가 { $challenges }개 남았습니다. 플레이해 주셔서 고맙습니다.
    }
title-screen = 첫 화면
