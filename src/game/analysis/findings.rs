//! Puts the results of the analysis into plain words.

use super::{
    results::{BoardResults, WithoutTrick},
    state::Analysis,
};
use crate::{
    game::catalog::NoAnswer,
    puzzle::{Puzzle, Trick, Tricks},
    solver::{MAX_BITE, Measures, PieceGroup},
};

/// A level with a lower bite than this is easy to win by luck.
const EASY_BELOW_BITE: u32 = 100;
/// From this bite on, a level is hard to win by luck.
const HARD_FROM_BITE: u32 = 300;
/// A level is also easy to win by luck if its bite is under this many times its par.
const EASY_BELOW_TIMES_PAR: u32 = 4;

/// Whether a finding is good news.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    Plain,
    Good,
    Bad,
}

/// One sentence about the level.
pub(super) struct Finding {
    pub text: String,
    pub tone: Tone,
}

/// What the card says.
pub(super) struct Findings {
    /// Par, or the length of the best known solution.
    pub moves: Option<u32>,
    /// The words after that number, or in its place.
    pub headline: Finding,
    /// Whether a solution avoids one of the tricks that the author has ticked.
    pub intended: Option<Finding>,
    /// The other findings, the most important first.
    pub lines: Vec<Finding>,
}

impl Tone {
    fn says(self, text: String) -> Finding {
        Finding { text, tone: self }
    }
}

impl Findings {
    /// Describes all that `analysis` has found so far.
    pub fn new(analysis: &Analysis) -> Self {
        let mut findings = match (&analysis.results, analysis.measures_to_show()) {
            (Some(results), Some(measures)) if measures.is_unsolvable() => Self {
                moves: None,
                headline: Tone::Bad.says(tr!("unsolvable")),
                intended: None,
                lines: describe_near_miss(&results.puzzle, measures),
            },
            (Some(results), Some(measures @ Measures { par: Some(par), .. })) => Self {
                moves: Some(*par),
                headline: Tone::Plain.says(tr!("analysis-moves-at-best", count = par)),
                intended: describe_intended(results, analysis.intended()),
                lines: describe_solvable(results, measures),
            },
            _ => Self::without_par(analysis),
        };
        if let Some(Err(error)) = &analysis.own_solution {
            findings.lines.push(Tone::Bad.says(tr!("analysis-warning", cause = error.to_string())));
        }
        if let Some(mismatch) = analysis.puzzle().and_then(|it| it.board.plate_door_mismatch()) {
            findings.lines.push(Tone::Bad.says(tr!("analysis-warning", cause = mismatch)));
        }
        findings
    }

    /// Until par is proved, the author's own solution may be the best that is known.
    fn without_par(analysis: &Analysis) -> Self {
        let found = analysis.measures_to_show().and_then(|measures| measures.at_most);
        let own = analysis.own_solution.iter().flatten().map(|moves| moves.len() as u32);
        let moves = own.chain(found).min();
        let status = match (analysis.par(), analysis.progress()) {
            (Err(NoAnswer::TooBig), _) if moves.is_some() => tr!("analysis-too-big-but-solved"),
            (Err(NoAnswer::TooBig), _) => tr!("analysis-too-big"),
            (_, Some(fraction)) => tr!("analysis-searching", percent = (100.0 * fraction).round()),
            (_, None) => tr!("analysis-measuring"),
        };
        let headline = match moves {
            Some(moves) => tr!("analysis-moves-at-most", count = moves),
            None => tr!("analysis-par-unknown"),
        };
        Self {
            moves,
            headline: Tone::Plain.says(headline),
            intended: None,
            lines: vec![Tone::Plain.says(status)],
        }
    }

    /// Every finding under the headline, the most important first.
    pub fn all(&self) -> impl Iterator<Item = &Finding> {
        self.intended.iter().chain(&self.lines)
    }

    /// The findings under the headline, as one paragraph. It leaves out the intended tricks.
    pub fn summary(&self) -> String {
        let texts: Vec<&str> = self.lines.iter().map(|line| line.text.as_str()).collect();
        texts.join(" ")
    }

    /// The number and the headline, as one text.
    pub fn title(&self) -> String {
        match self.moves {
            Some(moves) => format!("{moves} {}", self.headline.text),
            None => self.headline.text.clone(),
        }
    }
}

fn describe_near_miss(puzzle: &Puzzle, measures: &Measures) -> Vec<Finding> {
    let mut lines = Vec::new();
    if let Some(pose) = measures.nearest_pose(puzzle) {
        let distance = puzzle.board.steps_to_goal(pose);
        lines.push(Tone::Plain.says(tr!("analysis-nearest", count = distance)));
    }
    if let Some(openings) = &measures.openings {
        lines.push(match openings.found.len() {
            0 if openings.is_complete => Tone::Plain.says(tr!("analysis-no-opening")),
            0 => Tone::Plain.says(tr!("analysis-no-opening-found")),
            count => Tone::Good.says(tr!("analysis-openings", count = count)),
        });
    }
    lines
}

fn describe_solvable(results: &BoardResults, measures: &Measures) -> Vec<Finding> {
    let mut lines = Vec::new();
    if results.puzzle.board.has_pieces() {
        lines.push(Tone::Plain.says(match measures.needs {
            Some(Tricks::NONE) => tr!("analysis-needs-nothing"),
            Some(tricks) => tr!("analysis-needs", actions = list_actions(tricks)),
            None if results.has_needs => tr!("analysis-needs-too-big"),
            None => tr!("analysis-needs-searching"),
        }));
    } else if let Some(detour) = measures.detour {
        lines.push(Tone::Plain.says(tr!("analysis-detour", count = detour)));
    }
    lines.extend(describe_luck(measures));
    if results.puzzle.board.has_pieces() {
        lines.extend(measures.idle.as_deref().map(describe_idle));
    }
    lines
}

/// Says whether every solution needs the `intended` tricks, once that has been searched.
fn describe_intended(results: &BoardResults, intended: Tricks) -> Option<Finding> {
    if intended == Tricks::NONE {
        return None;
    }
    let mut is_proved = true;
    for trick in intended.iter() {
        match results.without(trick)? {
            WithoutTrick::Solution(moves) => {
                let text = tr!("analysis-unintended", action = action(trick), count = moves.len());
                return Some(Tone::Bad.says(text));
            }
            WithoutTrick::Unknown => is_proved = false,
            WithoutTrick::Impossible => {}
        }
    }
    Some(if is_proved {
        Tone::Good.says(tr!("analysis-intended-proved"))
    } else {
        Tone::Plain.says(tr!("analysis-intended-too-big"))
    })
}

fn describe_luck(measures: &Measures) -> Option<Finding> {
    let bite = measures.bite?;
    let is_near_par = bite < EASY_BELOW_TIMES_PAR.saturating_mul(measures.par?);
    if is_near_par && bite >= MAX_BITE {
        // The simulated player has given up too soon to tell.
        return None;
    }
    Some(if is_near_par || bite < EASY_BELOW_BITE {
        Tone::Bad.says(tr!("analysis-luck-easy"))
    } else if bite < HARD_FROM_BITE {
        Tone::Plain.says(tr!("analysis-luck-slow"))
    } else {
        Tone::Good.says(tr!("analysis-luck-hard"))
    })
}

fn describe_idle(idle: &[PieceGroup]) -> Finding {
    match idle {
        [] => Tone::Good.says(tr!("analysis-no-idle")),
        [piece] => Tone::Bad.says(tr!("analysis-one-idle", piece = piece.tile.name())),
        many => Tone::Bad.says(tr!("analysis-many-idle", count = many.len())),
    }
}

/// What the player does in `trick`, such as "turn a plank".
pub(super) fn action(trick: Trick) -> String {
    tr!("trick-action", trick = trick.name())
}

fn list_actions(tricks: Tricks) -> String {
    tricks.iter().map(action).collect::<Vec<_>>().join(", ")
}

/// A few words on which moves the slider steps through.
pub(crate) fn describe_shown_path(analysis: &Analysis) -> String {
    if let Some(trick) = analysis.shown_path().avoided {
        tr!("analysis-path-without", trick = trick.name())
    } else if analysis.par() == Ok(None) {
        tr!("analysis-path-nearest")
    } else {
        tr!("analysis-path-solution")
    }
}

/// What the card says under its headline, as one paragraph.
pub(crate) fn summarise(analysis: &Analysis) -> String {
    Findings::new(analysis).summary()
}
