### The names of commands, and what to press for them.

command-slide =
    { $way ->
        [up] 위로 이동
        [left] 왼쪽으로 이동
        [right] 오른쪽으로 이동
       *[down] 아래로 이동
    }
command-turn =
    { $way ->
        [up-left] 왼쪽 위로 회전
        [up-right] 오른쪽 위로 회전
        [down-left] 왼쪽 아래로 회전
       *[down-right] 오른쪽 아래로 회전
    }
command-pan = 화면 이동
command-undo = 무르기
command-redo = 다시 두기
command-restart = 처음부터
command-clue = 단서
command-mute = 소리 켜기/끄기
command-hint = 힌트
command-nudge = 귀띔
command-watch-ghost = 유령 보기
command-watch-search = 탐색 보기
command-rewind = 파를 놓친 곳으로
command-back-out = 막다른 길 벗어나기
command-compare = 최단 풀이와 비교
command-confirm = 푼 뒤 계속하기
command-previous-level = 이전 레벨
command-next-level = 다음 레벨
command-key-caps = 키 표시 켜기/끄기
command-zoom-in = 확대
command-zoom-out = 축소
command-overview = 전체 보기
command-help = 도움말
command-editor = 편집기
command-full-screen = 전체 화면
command-copy = 이 레벨 공유
command-surroundings = 로봇 주변 설명
command-describe-board = 게임판 설명
command-read-cells = 한 칸씩 읽기

## What a placeholder in a level's note stands for. Each follows words such as "무르려면".

instruction-key = { $key } 키를 누르세요
instruction-keys = { $keys }, { $last } 중 하나를 누르세요
instruction-button = { $button } 버튼을 누르세요
instruction-gamepad =
    { $control ->
        [slide] 방향 패드를 누르세요
        [turn] 숄더 버튼이나 트리거를 누르세요
        [undo] 오른쪽 버튼을 누르세요
        [restart] 왼쪽 버튼을 누르세요
        [clue] Start를 누르고 더 보기에서 단서를 고르세요
        [hint] 위쪽 버튼을 누르세요
       *[next] Start를 누르고 다음 레벨을 고르세요
    }
instruction-touch =
    { $control ->
        [slide] 상하좌우로 화면을 쓸어 보세요
        [turn] 대각선으로 화면을 쓸어 보세요
        [undo] 무르기를 누르세요
        [restart] 처음부터를 누르세요
        [clue] 단서를 누르세요
        [hint] 힌트를 누르세요
       *[next] 메뉴에서 다음 레벨을 누르세요
    }

gamepad-button =
    { $button ->
        [DPadUp] 방향 패드 위
        [DPadDown] 방향 패드 아래
        [DPadLeft] 방향 패드 왼쪽
        [DPadRight] 방향 패드 오른쪽
        [LeftTrigger] 왼쪽 숄더
        [RightTrigger] 오른쪽 숄더
        [LeftTrigger2] 왼쪽 트리거
        [RightTrigger2] 오른쪽 트리거
        [East] 오른쪽
        [West] 왼쪽
        [North] 위쪽
        [South] 아래쪽
        [Select] Select
        [LeftThumb] 왼쪽 스틱
       *[RightThumb] 오른쪽 스틱
    }
