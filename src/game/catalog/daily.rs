//! The daily puzzle: the generator's recipe for each date, the streak, and a result to share.

use std::{fmt, iter};

use chrono::{Datelike, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use crate::{
    game::clock::Calendar,
    generator::{Difficulty, Recipe, Requirements},
    puzzle::{Medal, Trick, Tricks},
};

/// A seed counts as a date only if its year has four digits.
const MIN_YEAR: i32 = 1000;

/// The kind of puzzle that one day of the week gets.
struct WeekdayPuzzle {
    /// The width and the height of the board.
    size: i32,
    difficulty: Difficulty,
    /// The tricks that its solution needs.
    tricks: &'static [Trick],
}

impl WeekdayPuzzle {
    /// Returns the kind for `weekday`. The puzzles get harder from Monday to Sunday.
    fn on(weekday: Weekday) -> Self {
        use Difficulty::{Easy, Fiendish, Hard, Medium};
        use Trick::{Double, Fill, Hold, Overhang, Raft, Relay, Spin, Swat, Weight};
        match weekday {
            Weekday::Mon => Self { size: 5, difficulty: Easy, tricks: &[Swat] },
            Weekday::Tue => Self { size: 5, difficulty: Medium, tricks: &[Overhang, Fill] },
            Weekday::Wed => Self { size: 5, difficulty: Medium, tricks: &[Spin] },
            Weekday::Thu => Self { size: 5, difficulty: Hard, tricks: &[Swat, Double] },
            Weekday::Fri => Self { size: 5, difficulty: Hard, tricks: &[Hold, Weight] },
            Weekday::Sat => Self { size: 6, difficulty: Hard, tricks: &[Relay] },
            Weekday::Sun => Self { size: 5, difficulty: Fiendish, tricks: &[Swat, Raft] },
        }
    }
}

/// The date of a daily puzzle, as a number such as 20261225. The number is the puzzle's seed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Daily(u32);

impl Daily {
    fn from_date(date: NaiveDate) -> Self {
        Self(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day())
    }

    /// Returns `None` if the number is not a valid date.
    fn to_date(self) -> Option<NaiveDate> {
        let year = self.0 / 10_000;
        let month = self.0 / 100 % 100;
        let day = self.0 % 100;
        NaiveDate::from_ymd_opt(year as i32, month, day)
    }

    /// Returns today's puzzle, by the local date.
    pub fn today(calendar: &Calendar) -> Self {
        Self::from_date(calendar.today())
    }

    /// Returns the day whose puzzle had this recipe, if there is one. The tricks of a weekday may
    /// change between releases, but only a daily puzzle has both named tricks and a date as its seed.
    pub(super) fn from_recipe(recipe: Recipe) -> Option<Self> {
        let day = Self(recipe.seed.try_into().ok()?);
        let names_tricks = recipe.requirements.needs() != Tricks::NONE;
        (day.to_date()?.year() >= MIN_YEAR && names_tricks).then_some(day)
    }

    /// Returns the day after this one, or the day before.
    pub fn neighbour(self, forwards: bool) -> Option<Self> {
        let date = self.to_date()?;
        let neighbour = if forwards { date.succ_opt() } else { date.pred_opt() };
        neighbour.map(Self::from_date)
    }

    /// Returns the generator's recipe for this day, which is the same for every player.
    pub fn recipe(self) -> Recipe {
        let weekday = self.to_date().map_or(Weekday::Mon, |date| date.weekday());
        let puzzle = WeekdayPuzzle::on(weekday);
        Recipe {
            width: puzzle.size,
            height: puzzle.size,
            difficulty: puzzle.difficulty,
            seed: self.0.into(),
            classic: false,
            requirements: Requirements::new(&[], puzzle.tricks),
        }
    }

    /// Counts the solved days in a row that end at this day or, if it is unsolved, the day before.
    pub fn streak(self, is_solved: impl Fn(Self) -> bool) -> usize {
        let mut days = iter::successors(self.to_date(), NaiveDate::pred_opt).map(Self::from_date);
        if !is_solved(self) {
            days.next();
        }
        days.take_while(|&day| is_solved(day)).count()
    }

    /// Returns a line for the player to share. It reveals neither the moves nor their number.
    /// `streak` is `None` if the puzzle was solved after its day.
    pub fn share_text(self, medal: Medal, over_par: u32, streak: Option<usize>) -> String {
        let score = match medal {
            Medal::Solved => tr!("daily-score-solved", count = over_par),
            Medal::InPar => tr!("daily-score-in-par"),
            Medal::Unaided => tr!("daily-score-unaided"),
        };
        let streak = match streak {
            Some(days) => tr!("daily-streak", days = days),
            None => tr!("daily-late"),
        };
        tr!("daily-result", day = self.to_string(), score = score, streak = streak)
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_date().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generator::TileMix,
        job::{WorkCounter, finish},
    };

    #[test]
    fn each_weekday_meets_its_requirements_and_is_recognised_by_its_recipe() {
        for day in (20_261_221..=20_261_227).map(Daily) {
            let generated = finish(day.recipe().generate(&mut WorkCounter::default()));
            assert!(generated.puzzle.board.has_pieces(), "{day}");
            assert!(generated.shortfalls.is_empty(), "{day}");
            assert_eq!(Daily::from_recipe(day.recipe()), Some(day));
        }
        let requirements = TileMix::Crates.requirements();
        let endless_with_a_date_as_seed = Recipe { requirements, ..Daily(20_261_221).recipe() };
        assert_eq!(Daily::from_recipe(endless_with_a_date_as_seed), None);
    }

    #[test]
    fn a_streak_crosses_the_year_waits_for_today_and_ends_at_a_gap() {
        let solved = [20_261_229, 20_261_231, 20_270_101].map(Daily);
        let streak_on = |day: u32| Daily(day).streak(|day| solved.contains(&day));
        assert_eq!(streak_on(20_270_101), 2);
        assert_eq!(streak_on(20_270_102), 2);
        assert_eq!(streak_on(20_270_103), 0);
        assert_eq!(
            Daily(20_270_101).share_text(Medal::Solved, 3, Some(2)),
            "Pivotbot daily 2027-01-01 · ✓ 3 over par · streak 2"
        );
    }
}
