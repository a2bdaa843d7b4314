//! The daily puzzle: which it is, the streak, and a result that gives nothing away.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{
    game::clock::Calendar,
    generator::{Difficulty, Recipe, Requirements},
    puzzle::{Medal, Trick},
};

/// From Monday on: the side of the board, how hard it is, and the tricks that it needs.
const WEEK: [(i32, Difficulty, &[Trick]); 7] = [
    (5, Difficulty::Easy, &[Trick::Swat]),
    (5, Difficulty::Medium, &[Trick::Overhang, Trick::Fill]),
    (5, Difficulty::Medium, &[Trick::Weight]),
    (5, Difficulty::Hard, &[Trick::Swat, Trick::Double]),
    (5, Difficulty::Hard, &[Trick::Hold, Trick::Prop]),
    (6, Difficulty::Hard, &[Trick::Fill, Trick::Weight]),
    (6, Difficulty::Fiendish, &[Trick::Swat, Trick::Fill, Trick::Prop]),
];

/// A date such as 20261225, which is the seed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Daily(u32);

impl Daily {
    fn on(date: NaiveDate) -> Self {
        Self(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day())
    }

    pub fn today(calendar: &Calendar) -> Self {
        Self::on(calendar.0())
    }

    /// The day whose puzzle is made from `recipe`, if any.
    pub(super) fn with_recipe(recipe: Recipe) -> Option<Self> {
        let day = Self(recipe.seed.try_into().ok()?);
        let is_date = day.date().is_some_and(|date| date.year() >= 1000);
        (is_date && day.recipe() == recipe).then_some(day)
    }

    /// The day after this one, or the day before.
    pub fn neighbour(self, forwards: bool) -> Option<Self> {
        let date = self.date()?;
        Some(Self::on(if forwards { date.succ_opt()? } else { date.pred_opt()? }))
    }

    fn date(self) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, self.0 / 100 % 100, self.0 % 100)
    }

    /// The same for everyone on that date, and harder as the week goes on.
    pub fn recipe(self) -> Recipe {
        let weekday = self.date().map_or(0, |date| date.weekday().num_days_from_monday());
        let (side, difficulty, needs) = WEEK[weekday as usize];
        let order = Requirements::new(&[], needs);
        Recipe { width: side, height: side, difficulty, seed: self.0.into(), classic: false, order }
    }

    /// The solved days in a row up to this one. If it is not solved yet, up to the day before.
    pub fn streak(self, is_solved: impl Fn(Self) -> bool) -> usize {
        let days = std::iter::successors(self.date(), NaiveDate::pred_opt).map(Self::on);
        days.skip(usize::from(!is_solved(self))).take_while(|&day| is_solved(day)).count()
    }

    /// A line to pass on. It tells of neither the moves nor how many they are.
    pub fn result(self, medal: Medal, over_par: u32, streak: Option<usize>) -> String {
        let verdict = match medal {
            Medal::Solved => format!("✓ {over_par} over par"),
            Medal::InPar => "☆ in par, with help".into(),
            Medal::Unaided => "★ in par, unaided".into(),
        };
        let streak = streak.map_or("on a later day".into(), |streak| format!("streak {streak}"));
        format!("Pivotbot daily {self} · {verdict} · {streak}")
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.date().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::{WorkCounter, finish};

    #[test]
    fn each_day_of_a_week_gets_the_puzzle_that_is_ordered_and_is_known_by_it() {
        for day in (20_261_221..=20_261_227).map(Daily) {
            let made = finish(day.recipe().generate(&mut WorkCounter::default()));
            assert!(made.puzzle.board.has_pieces() && made.shortfalls.is_empty(), "{day}");
            assert_eq!(Daily::with_recipe(day.recipe()), Some(day));
        }
        let other = Recipe { seed: 20_261_222, ..Daily(20_261_221).recipe() };
        assert_eq!(Daily::with_recipe(other), None);
    }

    #[test]
    fn a_streak_crosses_the_year_waits_for_today_and_ends_at_a_gap() {
        let solved = [20_261_229, 20_261_231, 20_270_101].map(Daily);
        let streak = |day: u32| Daily(day).streak(|day| solved.contains(&day));
        assert_eq!([20_270_101, 20_270_102, 20_270_103].map(streak), [2, 2, 0]);
        assert_eq!(
            Daily(20_270_101).result(Medal::Solved, 3, Some(2)),
            "Pivotbot daily 2027-01-01 · ✓ 3 over par · streak 2"
        );
    }
}
