### What the analysis tells an author about a level.

analysis-moves-at-best = 수가 최단
analysis-moves-at-most = 수면 충분
analysis-details = 자세히
analysis-par-unknown = 아직 풀이 없음
analysis-measuring = 측정 중…
analysis-searching = 파 계산 중… { $percent }%
analysis-too-big-but-solved = 너무 커서 파를 증명할 수 없습니다.
analysis-too-big = 너무 커서 탐색할 수 없지만 플레이는 됩니다.
analysis-warning = 참고: { $cause }.
analysis-nearest =
    { $count ->
        [1] 로봇이 목표 바로 옆까지 갑니다.
       *[other] 로봇이 목표에서 { $count }칸 거리까지 갑니다.
    }
analysis-openings =
    { $count ->
        [1] 표시된 칸을 비우면 길이 열립니다.
       *[other] 표시된 { $count }칸 중 하나만 비우면 길이 열립니다.
    }
analysis-no-opening = 한 칸만 비워서는 안 됩니다.
analysis-no-opening-found = 한 칸만 비워서 길이 열리는 곳을 찾지 못했습니다.
analysis-needs = 필요: { $actions }.
analysis-needs-nothing = 기술이 필요 없습니다.
analysis-needs-searching = 필요: 탐색 중…
analysis-needs-too-big = 필요: 너무 커서 알 수 없습니다.
analysis-detour =
    { $count ->
        [0] 로봇의 모양이 영향을 주지 않습니다.
       *[other] 로봇의 모양 때문에 { move-count }가 더 듭니다.
    }
analysis-luck-easy = 운으로 쉽게 풀립니다.
analysis-luck-slow = 운으로도 풀리지만 오래 걸립니다.
analysis-luck-hard = 운으로는 풀기 어렵습니다.
analysis-no-idle = 모든 기물이 쓰입니다.
analysis-one-idle =
    { $piece ->
        [water] 표시된 물은 쓸모가 없습니다.
        [crate] 표시된 상자는 쓸모가 없습니다.
        [plate] 표시된 발판은 쓸모가 없습니다.
        [door] 표시된 문은 쓸모가 없습니다.
        [plank] 표시된 널빤지는 쓸모가 없습니다.
       *[other] 표시된 상자와 그 발판은 쓸모가 없습니다.
    }
analysis-many-idle = 표시된 기물 { $count }개는 쓸모가 없습니다.
analysis-unintended = { $action } 없이 { move-count }에 풀립니다.
analysis-intended-proved = 의도한 기술을 피하는 풀이는 없습니다.
analysis-intended-too-big = 너무 커서 의도한 기술을 확인할 수 없습니다.
trick-action =
    { $trick ->
        [overhang] 물 위에 걸치기
        [push] 상자 밀기
        [swat] 상자 쳐내기
        [double] 상자 둘을 함께 옮기기
        [fill] 상자 가라앉히기
        [hold] 발판 밟기
        [weight] 발판 눌러 두기
        [prop] 문 괴어 두기
        [shove] 널빤지 밀기
        [spin] 널빤지 돌리기
        [relay] 널빤지로 상자 치기
       *[raft] 널빤지 가라앉히기
    }

analysis-idle-tag = 불필요
analysis-path-solution = 풀이
analysis-path-nearest = 가장 가까운 시도
analysis-path-without = { trick-name } 없이

analysis-bite = 운 장벽: 운으로는 { move-count }에 풀립니다.
analysis-bite-high = 운 장벽: 운으로는 { $count }수 이상 걸립니다.
analysis-solutions = 최단 풀이는 { $count }가지입니다.
analysis-many-solutions = 최단 풀이가 백만 가지 이상입니다.
analysis-load = 부하: { $load }, 밀기 { $count }번.
analysis-unreachable = 빗금 친 { $count }칸에는 갈 수 없습니다.
analysis-opening = { $row }행 { $column }열을 비우면 파는 { $par }입니다.
analysis-tick-intended = 의도한 기술을 고르세요. 그 기술을 피하는 풀이가 있으면 슬라이더에 나옵니다.
analysis-trick = { trick-name }: { $action }
analysis-trick-needed = 항상 필요
analysis-trick-avoided = 없이도 { move-count }
analysis-trick-unknown = 너무 커서 모름

inspect = 분석
