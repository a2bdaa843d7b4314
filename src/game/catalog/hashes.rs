//! The hashes that identify boards and files. They are in saved data, so they must never change.

use sha2::{Digest, Sha256};

use crate::Level;

/// How many bytes of the SHA-256 a digest keeps.
const DIGEST_BYTES: usize = 16;

/// Returns a hash of the level's tiles and start. The name and the other metadata do not count.
pub(crate) fn fingerprint(level: &Level) -> String {
    let rows: Vec<_> = level.puzzle.rows().collect();
    digest(rows.join("\n").as_bytes())
}

/// Returns the first 128 bits of the SHA-256 of `bytes`, in hexadecimal.
pub(crate) fn digest(bytes: &[u8]) -> String {
    let hash = Sha256::digest(bytes);
    hash[..DIGEST_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}
