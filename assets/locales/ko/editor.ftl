### The level editor.

editor-unsaved = 저장 안 됨
editor-saves-to-own-levels = 저장 위치: 내 레벨
editor-in-pack = { $pack } 팩

editor-try = 해 보기
editor-fill-area = 영역 채우기
editor-select = 선택
editor-mirror = 좌우 반전
editor-flip = 상하 반전
selection-copy = 복사
selection-fill = 채우기
selection-clear = 비우기
selection-add-row = + 행
selection-remove-row = − 행
selection-add-column = + 열
selection-remove-column = − 열
editor-tool =
    { $tool ->
        [wall] 벽
        [floor] 바닥
        [robot] 로봇
        [goal] 목표
        [water] 물
        [crate] 상자
        [plate] 발판
        [door] 문
       *[plank] 널빤지
    }

editor-save-and-back = 저장하고 팩으로
editor-back-to-pack = 팩으로 돌아가기
editor-rotate = 회전
editor-path = 경로
editor-figures = 수치
editor-new = 새 레벨
editor-revert = 되돌리기
editor-size = 크기
editor-size-explanation = 열과 행의 수입니다. 게임판의 오른쪽과 아래쪽이 바뀝니다.
editor-resize = 크기 바꾸기
editor-form = 이름과 안내문
editor-form-done = 완료
editor-take-solution = 가장 좋은 풀이 넣기
editor-challenge = 선택 도전 과제
editor-clue = 단서
editor-solution = 풀이
editor-solution-wins = { move-count }에 풀립니다.

ideas-find = 아이디어 찾기
ideas-hide = 아이디어 숨기기
ideas-lock = 아이디어가 바꾸면 안 되는 칸 잠그기
ideas-take = 이 아이디어 쓰기
ideas-searching = 더 어려운 변형을 찾는 중…
ideas-too-big = 너무 커서 여러 번 탐색할 수 없습니다.
ideas-open-a-way = 먼저 길을 열어 주세요.
ideas-none = 조금 바꿔서 더 어려워지는 방법을 찾지 못했습니다.
ideas-explanation = 하나를 고르세요. 무르기로 되돌릴 수 있습니다.
ideas-changes = { $count }곳 변경

editor-copy-explanation = 복사본을 원하는 자리로 옮기세요.
editor-reverted = 마지막 저장 상태로 돌아갔습니다. 무르기를 하면 바꾼 내용이 돌아옵니다.
editor-nothing-to-revert = 마지막 저장 뒤로 바뀐 것이 없습니다.
editor-work-kept = 저장하지 않은 작업은 보관됩니다. 레벨 지도의 맨 끝에 있습니다.
editor-work-waiting = 저장하지 않은 작업이 편집기에 남아 있습니다.
editor-no-solution = 알려진 풀이가 없습니다. 직접 풀면 그 수순을 넣을 수 있습니다.
editor-solution-taken = 풀이는 { move-count }입니다.

cause-no-name = 파일 이름이 필요합니다
cause-not-read-back = 파일을 다시 읽으면 이 레벨과 달라집니다
cause-file-exists = 같은 이름의 파일이 이미 있습니다
editor-save-explanation-browser = 내 레벨에 새 레벨로 저장합니다.
editor-saved-in-browser = 이 브라우저의 내 레벨에 저장했습니다.
editor-save-explanation = { $folder }에 새 파일로 저장합니다. 경로를 적어도 됩니다.
editor-downloaded = 레벨을 저장한 곳: { $location }
editor-download-failed = 저장할 수 없습니다: { $cause }.
editor-save-failed = 저장할 수 없습니다: { $cause }. 작업은 그대로 있으며 Ctrl+C로 복사할 수 있습니다.
editor-saved-in-pack = { $pack } 팩에 저장했습니다.
editor-saved = 저장한 곳: { $path }

conflict-pack = 팩이 바뀌었습니다
conflict-pack-explanation = 편집하는 동안 팩이 바뀌어, 어느 레벨을 편집하고 있었는지 확실하지 않습니다.
conflict-file = 파일이 바뀌었습니다
conflict-file-explanation = 편집하는 동안 디스크의 파일이 바뀌었습니다.
conflict-keep-editing = 계속 편집
conflict-save-copy = 내 것을 사본으로 저장
conflict-add-to-pack = 내 것을 팩에 추가
conflict-overwrite-file = 파일 덮어쓰기
conflict-load-file = 파일 불러오기
conflict-load-detail = 무르기로 되돌릴 수 있음
conflict-overwrite-level = { $name } 덮어쓰기
conflict-load-level = { $name } 불러오기
