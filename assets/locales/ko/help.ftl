### The help card.

help-title = 게임 방법
help-goal = 로봇의 어느 한쪽 끝을 목표로 옮기세요. 상하좌우로는 이동하고, 대각선으로는 회전합니다.
help-turn-rule = 회전하려면 2×2 칸이 모두 비어 있어야 합니다.

help-undo-redo = 무르기, 다시 두기
help-restart = 처음부터. 이것도 무를 수 있음
help-clue = 단서: 누를 때마다 조금씩 더
help-hint = 힌트: 원은 이동, 마름모는 회전
help-nudge = 귀띔: 다음 한 수만
help-watch = 유령 보기, 탐색 보기
help-go-back = 파를 놓친 곳으로, 막다른 길 벗어나기
help-compare = 내 최고 기록과 최단 풀이를 나란히
help-levels = 이전 레벨, 다음 레벨
help-switches = 키 표시와 소리 켜기/끄기
help-zoom = 확대, 축소, 전체 보기. Ctrl+방향키로 화면 이동
help-read = 화면 낭독기용: 로봇 주변, 게임판, 한 칸씩 읽기
help-paste = 붙여넣은 게임판, 코드, 링크로 플레이
help-edit = 이 레벨 편집
help-inspect = 만든 이처럼 분석: 필요한 기술과 풀이
help-tab = 버튼 사이를 이동. Enter로 누름
control-mouse = 마우스
help-mouse = 로봇 옆을 가리키면 미리 보고, 클릭하면 움직임

control-d-pad = 방향 패드
control-shoulders = 숄더
control-left-stick = 왼쪽 스틱
control-right-button = 오른쪽 버튼
control-left-button = 왼쪽 버튼
control-top-button = 위쪽 버튼
control-bottom-button = 아래쪽 버튼
control-select = Select
control-start = Start
help-d-pad = 이동
help-shoulders = 버튼 둘과 트리거 둘로 회전
help-left-stick = 이동 또는 회전. 누르면 다시 두기
help-start = 메뉴. 단서는 더 보기에 있음

control-swipe = 쓸기
control-tap = 탭
control-hold = 길게 누르기
control-drag = 끌기
control-two-fingers = 두 손가락
help-swipe = 게임판 어디서나, 로봇이 갈 방향으로
help-tap = 로봇 옆의 화살표를 누르면 그쪽으로 움직임
help-hold = 로봇을 누르고 있으면 가능한 회전이 보임
help-two-fingers = 벌리거나 오므려 확대와 축소, 끌어서 화면 이동
help-undo-button = 한 수를 무름. 처음부터도 무를 수 있음
help-clue-button = 누를 때마다 조금씩 더 알려 줌
help-hint-button = 가장 좋은 길: 원은 이동, 마름모는 회전
help-menu-button = 다른 레벨, 설정, 공유, 그 밖의 도움

help-tricks = 기술
help-no-tricks = 한 번 써 본 기술이 여기에 나타납니다.
help-hide-tricks = 써 본 기술만 보기
help-show-tricks = 기술 { $count }개 더 보기 (스포일러)
trick-explanation =
    { $trick ->
        [overhang] 한쪽 끝만 물 위에 걸칠 수 있습니다. 회전은 다른 쪽 끝을 축으로 합니다.
        [push] 상자 뒤에 자리가 있으면 이동하면서 상자를 밉니다.
        [swat] 회전하면 끝이 움직이는 방향으로 상자를 쳐냅니다.
        [double] 나란히 놓인 상자 둘은 함께 움직입니다.
        [fill] 상자가 물에 가라앉으면 그 칸은 바닥이 됩니다.
        [hold] 로봇 등이 모든 발판을 누르고 있는 동안 문이 열립니다.
        [weight] 발판 위의 상자는 문을 계속 열어 둡니다.
        [prop] 상자가 있는 문은 닫히지 않으니 그대로 밀고 지나가세요.
        [shove] 널빤지는 끝에서 밀거나 두 칸을 함께 밀면 미끄러집니다.
        [spin] 널빤지는 옆에서 치면 반대쪽 끝을 축으로 돕니다.
        [relay] 널빤지도 로봇처럼 상자를 밉니다.
       *[raft] 널빤지는 양 끝이 물 위에 놓이면 가라앉아 바닥이 됩니다.
    }

help-editor-title = 편집기
help-editor-arrows = 커서 이동. Shift와 함께 누르면 가면서 칠함
help-editor-paint = 칠하거나, 있는 것을 치움
help-editor-tools = 벽, 바닥, 로봇, 목표
help-editor-pieces = 물, 상자, 발판, 문. 상자는 발판 위에 놓아도 됨
help-editor-plank = 널빤지. 다시 칠하면 돌아가고, 또 칠하면 없어짐
help-editor-modes = 영역 채우기, 사각형 선택. 선택한 것은 방향키로 옮김
help-editor-lines = 행 빼기와 넣기. Shift와 함께 누르면 열
help-editor-resize = 가장자리 손잡이처럼 크기 바꾸기
help-editor-transform = 회전, 좌우 반전. Shift+M은 상하 반전
help-editor-form = 이름, 안내문과 그 밖의 글
help-editor-ideas = 더 어려운 변형 찾기(Tab으로 고름), 바꾸면 안 되는 칸 잠그기
help-editor-step = 풀이를 한 수씩 보기. Shift와 함께 누르면 뒤로
help-editor-details = 모든 수치와 의도한 기술
help-editor-copy = RON으로 복사. Shift와 함께 누르면 공유 코드로
help-editor-play = 플레이해 보고 돌아오기
help-editor-overview = 큰 게임판 전체 보기. 휠로 확대와 축소
help-editor-mouse = 왼쪽은 칠하기와 끌기, 오른쪽은 지우기, 가운데는 화면 이동
help-editor-tap = 고른 도구로 칠하거나, 있는 것을 치움
help-editor-drag = 기물, 로봇, 목표를 옮김. 다른 곳에서는 선을 칠함
control-handles = 손잡이
help-editor-handles = 끌면 크기가 바뀌고, 탭하면 한 줄이 늘어남
help-editor-select = 사각형을 그린 뒤 끌어서 옮김
control-card = 카드
help-editor-play-button = 레벨을 플레이해 봄. 편집을 누르면 돌아옴
legend-raises = 여기에 벽을 놓으면 파가 2 늘어남
legend-lowers = 이 벽을 없애면 파가 3 줄어듦
legend-blocks = 여기에 벽을 놓으면 길이 막힘
legend-opens = 이 칸을 비우면 12수짜리 길이 생김
legend-hatched-name = 빗금
legend-hatched = 로봇이 갈 수 없는 바닥
legend-idle-name = 불필요
legend-idle = 없어도 파가 그대로인 기물
legend-needs-name = 필요
legend-needs = 쓰지 않고는 풀 수 없는 기술
legend-bite-name = 운 장벽
legend-bite = 생각 없이 두는 사람이 풀 때까지 걸리는 수. 최대 2,000
legend-detour-name = 우회
legend-detour = 한 칸짜리 말보다 로봇이 더 써야 하는 수. 4부터는 퍼즐답습니다.
