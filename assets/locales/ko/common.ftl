### Words that several screens share. A language model made this translation.

language-name = 한국어

button-with-key = { $label } ({ $key })
back = 뒤로
cancel = 취소
close = 닫기
play = 플레이
edit = 편집
delete = 삭제
keep = 확인
open = 열기
save = 저장
paste = 붙여넣기
share = 공유
download = 내려받기
remove = 제거
rename = 이름 바꾸기
save-as = 다른 이름으로 저장
open-file = 파일 열기
delete-for-good = 완전히 삭제

board = 게임판
untitled = 이름 없음
error = 오류
unsaved-work = 저장 안 됨
move-count = { $count }수
level-count = 레벨 { $count }개
solved-of-total = { $solved }/{ $total } 해결
par-known = 파 { $par }
bite-known = 운 장벽 { $bite }
bite-highest = 운 장벽 { $bite }+
par-unknown = 파 ?
par-unsolvable = 길 없음
too-big-to-search = 이 레벨은 너무 커서 탐색할 수 없습니다.
trick-name =
    { $trick ->
        [overhang] 걸치기
        [push] 밀기
        [swat] 쳐내기
        [double] 함께 밀기
        [fill] 메우기
        [hold] 밟기
        [weight] 누르기
        [prop] 괴기
        [shove] 떠밀기
        [spin] 돌리기
        [relay] 연쇄
       *[raft] 뗏목
    }
difficulty-name =
    { $difficulty ->
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
       *[fiendish] 극악
    }

field-file = 파일
field-title = 제목
field-name = 이름
field-author = 만든 이
field-note = 안내문
field-too-long = { $count }자가 넘어 여기서는 고칠 수 없습니다. 파일에서 고치세요.
field-full = 최대 { $count }자까지 쓸 수 있습니다.
