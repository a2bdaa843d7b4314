//! The times of a baseline search and of the solver on the same boards, and their ratios.

/// The times to find par alone, and to find a solution's moves. All four are in the same unit.
#[derive(Clone, Copy)]
pub struct Times {
    pub baseline_par: f64,
    pub solver_par: f64,
    pub baseline_solve: f64,
    pub solver_solve: f64,
}

impl Times {
    /// Slower than any real time, as a start for [`Self::min`].
    pub const MAX: Self = Self {
        baseline_par: f64::MAX,
        solver_par: f64::MAX,
        baseline_solve: f64::MAX,
        solver_solve: f64::MAX,
    };

    /// The better time of the two, for each search.
    pub fn min(self, other: Self) -> Self {
        Self {
            baseline_par: self.baseline_par.min(other.baseline_par),
            solver_par: self.solver_par.min(other.solver_par),
            baseline_solve: self.baseline_solve.min(other.baseline_solve),
            solver_solve: self.solver_solve.min(other.solver_solve),
        }
    }

    /// The geometric mean of `all`, for each search.
    pub fn mean(all: &[Self]) -> Self {
        let mean = |time: fn(&Self) -> f64| {
            let sum_of_logs: f64 = all.iter().map(|times| time(times).ln()).sum();
            (sum_of_logs / all.len() as f64).exp()
        };
        Self {
            baseline_par: mean(|times| times.baseline_par),
            solver_par: mean(|times| times.solver_par),
            baseline_solve: mean(|times| times.baseline_solve),
            solver_solve: mean(|times| times.solver_solve),
        }
    }

    /// How many times as fast as the baseline the solver finds par.
    pub fn par_speedup(self) -> f64 {
        self.baseline_par / self.solver_par
    }

    /// How many times as fast as the baseline the solver finds a solution.
    pub fn solve_speedup(self) -> f64 {
        self.baseline_solve / self.solver_solve
    }
}
