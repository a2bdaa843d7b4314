### The steps of a clue.

clue-step = 단서 { $step }/4
clue-piece = 테두리 안의 { actor-topic } 꼭 움직여야 합니다.
clue-plate = 로봇이 테두리 안의 발판을 밟아야 합니다.
clue-square = 다음 회전은 테두리 안에서 합니다.
clue-destination = 테두리 친 칸으로 가세요. 회전은 필요 없습니다.
clue-waypoint = 로봇을 유령 자리로 옮기세요.
clue-waypoint-with-pieces = 로봇과 기물을 각자의 유령 자리로 옮기세요.

## Each name begins a sentence, so it ends in the topic particle that suits its last syllable.

actor-kind =
    { $kind ->
        [robot] 로봇
        [plank] 널빤지
       *[crate] 상자
    }
actor-topic =
    { $kind ->
        [robot] { actor-kind }은
       *[other] { actor-kind }는
    }
actor-only = { actor-topic }
actor-framed = 테두리 안의 { actor-topic }
actor-on-plate = 발판 위의 { actor-topic }
actor-at = { $row }행 { $column }열의 { actor-topic }
actor-beside =
    { $landmark ->
        [door] 문 옆의 { actor-topic }
        [goal] 목표 옆의 { actor-topic }
        [plate] 발판 옆의 { actor-topic }
       *[water] 물가의 { actor-topic }
    }
actor-furthest =
    { $way ->
        [up] 맨 위의 { actor-topic }
        [down] 맨 아래의 { actor-topic }
        [left] 맨 왼쪽의 { actor-topic }
       *[right] 맨 오른쪽의 { actor-topic }
    }

## Facts about every solution

fact-moves-away =
    { $landmark ->
        [water] { $actor } 먼저 물에서 멀어져야 합니다.
        [plate] { $actor } 먼저 발판에서 멀어져야 합니다.
       *[goal] { $actor } 먼저 목표에서 멀어져야 합니다.
    }
fact-reaches =
    { $landmark ->
        [water] { $actor } 물로 들어가야 합니다.
        [door] { $actor } 문간으로 들어가야 합니다.
        [plate] { $actor } 발판 위로 가야 합니다.
       *[goal] { $actor } 도중에 목표 위로 가야 합니다.
    }
fact-leaves-plate = { $actor } 발판에서 내려와야 합니다.
fact-crosses-plate = { $actor } 발판에 올라갔다가 다시 내려와야 합니다.
fact-returns = { $actor } 움직였다가 나중에 제자리로 돌아와야 합니다.
fact-pushed-by-plank = { $actor } 널빤지로 밀어야 합니다.
fact-reverses =
    { $way ->
        [up] { $actor } 위로 갔다가 나중에 아래로 와야 합니다.
        [down] { $actor } 아래로 갔다가 나중에 위로 와야 합니다.
        [left] { $actor } 왼쪽으로 갔다가 나중에 오른쪽으로 와야 합니다.
       *[right] { $actor } 오른쪽으로 갔다가 나중에 왼쪽으로 와야 합니다.
    }
fact-goes =
    { $way ->
        [up] { $actor } 언젠가 위로 가야 합니다.
        [down] { $actor } 언젠가 아래로 가야 합니다.
        [left] { $actor } 언젠가 왼쪽으로 가야 합니다.
       *[right] { $actor } 언젠가 오른쪽으로 가야 합니다.
    }
fact-turns =
    { $count ->
        [1] { $actor } 회전해야 합니다.
       *[other] { $actor } 적어도 { $count }번 회전해야 합니다.
    }
