### Opening, sharing, saving, exporting and importing.

file-error = { $name }: { $cause }.
link-damaged = 링크를 열 수 없습니다. 손상되어 레벨이 들어 있지 않습니다.
link-error = 링크를 열 수 없습니다: { $cause }.
paste-empty = 클립보드에 글이 없습니다.
paste-error = 붙여넣은 내용은 레벨이 아닙니다: { $cause }.
open-broken =
    { $others ->
        [0] { $name }에 오류가 있습니다: { $cause }.
       *[other] { $name }에 오류가 있습니다: { $cause }. 다른 레벨 { $others }개에도 오류가 있습니다.
    }
open-explanation = 레벨, 팩 또는 폴더의 경로입니다. 창에 끌어다 놓아도 됩니다.
open-waiting = 레벨을 기다리는 중
open-waiting-for-file = { $path } 파일이 아직 없습니다. 저장하면 여기서 열립니다.
open-waiting-for-fix = { $path }에 올바른 레벨이 아직 없습니다. 저장하는 대로 여기서 열립니다.
open-missing = { $path } 파일이 없습니다.
open-skipped = 레벨이 아니어서 건너뜁니다: { $names }.
open-empty-folder = { $path }에 레벨이 아직 없습니다. 그곳에 저장하면 여기서 열립니다.
watch-failed = 레벨 파일의 변경을 감시할 수 없습니다: { $cause }
cause-no-longer-a-pack = 그 파일은 이제 팩이 아닙니다
cause-file-gone = 그 파일이 없어졌습니다
cause-code-among-words = 파일에 공유 코드 말고 다른 글도 있으니, 팩의 사본을 저장한 뒤 그것을 고치세요
drop-no-levels = { $name }에는 레벨이 없습니다.

copied-level-link = 이 레벨의 링크를 복사했습니다.
copied-pack-link = 이 팩의 링크를 복사했습니다.
copied-ron = 레벨을 RON으로 복사했습니다.
copied-code = 공유 코드를 복사했습니다.
copied-code-without-address = 공유 코드를 복사했습니다. 링크가 필요하면 설정에 브라우저 게임의 주소를 넣으세요.
copy-failed = 클립보드에 복사하지 못했습니다.
long-link = 채팅에는 너무 깁니다
long-link-explanation = 길이가 { $length }자입니다. Discord는 메시지를 { $limit }자에서 자르고, 잘린 링크는 열리지 않습니다. 대신 파일을 보내세요.
long-link-copy = 그래도 복사

copy-prompt = 브라우저가 자동 복사를 허용하지 않았습니다.
copy = 복사
drop-too-large = { $name }: 팩으로 보기에는 너무 큽니다.
drop-unreadable = { $name }: 브라우저가 읽을 수 없습니다.
paste-prompt = 레벨, 공유 코드 또는 링크를 붙여넣으세요:
full-screen-refused = 이 브라우저는 전체 화면을 허용하지 않습니다.
download-location = 다운로드 폴더의 { $name }
cause-storage-full = 브라우저의 저장 공간이 가득 찼습니다
cause-storage-refused = 브라우저가 저장을 허용하지 않습니다

cause-too-large = 최대 크기인 { $limit } MiB를 넘습니다
cause-name-taken = { $name } 파일이 이미 있습니다
cause-newer-file = { $file } 파일은 더 새로운 Pivotbot에서 만든 것입니다
store-newer-file = { $file } 파일은 더 새로운 Pivotbot에서 만든 것입니다. 그대로 두므로 바뀐 내용은 저장되지 않습니다.
store-failed = 저장할 수 없습니다: { $cause }. 계속 플레이해도 되며, 나중에 다시 시도합니다.
store-damaged = { $name } 파일이 손상되었습니다. { $copy } 파일로 보관하고, 마지막 정상 사본을 씁니다.
store-damaged-without-backup = { $name } 파일이 손상되었습니다. { $copy } 파일로 보관했으며, 정상 사본은 없었습니다.

export-data = 저장 데이터 내보내기
import-data = 저장 데이터 가져오기
export = 내보내기
import = 가져오기
transfer-explanation = 기록, 설정, 하던 작업과 내 레벨을 { $folder }의 파일 하나에 담습니다. 경로를 적어도 됩니다.
export-failed = 내보낼 수 없습니다: { $cause }.
export-done = 모든 저장 데이터를 내보냈습니다: { $location }
export-incomplete = { $location }에 내보냈지만, 읽을 수 없는 것은 빠졌습니다: { $names }.
import-missing = 가져올 수 없습니다: { $path } 파일이 없습니다.
import-failed = 가져올 수 없습니다: { $cause }.
import-done = 기록, 설정, 하던 작업과 { level-count }를 가져왔습니다.
cause-bin-not-imported = 삭제된 레벨을 보관할 수 없습니다: { $cause }
cause-not-written = { $name } 파일을 쓸 수 없습니다: { $cause }
cause-not-an-export = 내보내기로 만든 파일이 아닙니다
cause-version-zero = 버전 0은 없습니다
cause-newer-export = 더 새로운 Pivotbot에서 만든 것입니다
cause-cut-short = 중간에 잘려 있습니다
cause-damaged-draft = 초안 하나가 손상되었습니다
cause-outside-folder = `{ $path }` 경로는 내 레벨 폴더를 벗어납니다
cause-damaged-at = { $line }행 { $column }열이 손상되었습니다: { $cause }
