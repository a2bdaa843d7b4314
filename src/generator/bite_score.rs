//! Turns bite into a score and back.
//!
//! The score is a logarithm, so that going from 10 to 20 is as good a step as from 500 to 1,000.

use crate::solver::MAX_BITE;

/// The score of doubling the bite.
const SCORE_PER_DOUBLING: u32 = 64;

/// The score of `bite`. Between two powers of two it rises in a straight line.
pub(super) fn bite_score(bite: u32) -> i32 {
    let bite = bite.max(1);
    let doublings = bite.ilog2();
    let fraction = ((bite * SCORE_PER_DOUBLING) >> doublings) - SCORE_PER_DOUBLING;
    (doublings * SCORE_PER_DOUBLING + fraction) as i32
}

/// A bite such that every lower one scores less than `score`.
pub(super) fn min_bite_for(score: i32) -> u32 {
    let score = score.clamp(0, bite_score(MAX_BITE)) as u32;
    let doublings = score / SCORE_PER_DOUBLING;
    let fraction = score % SCORE_PER_DOUBLING;
    ((SCORE_PER_DOUBLING + fraction) << doublings) / SCORE_PER_DOUBLING
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_bite_is_ruled_out_by_its_own_score() {
        assert_eq!(bite_score(400) - bite_score(100), 128);
        for bite in 1..=MAX_BITE {
            let min = min_bite_for(bite_score(bite));
            assert!(min <= bite && bite - min <= bite / 64, "{min} for {bite}");
        }
    }
}
