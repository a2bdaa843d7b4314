//! Builds small English phrases for messages.

/// A count with its noun: "1 cell", "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// "par 7", or "no way through" for an unsolvable level.
pub(crate) fn describe_par(par: Option<u32>) -> String {
    match par {
        Some(par) => format!("par {par}"),
        None => "no way through".into(),
    }
}

/// Joins `items` as in "a, b and c", where `conjunction` is "and".
pub(super) fn join_list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
