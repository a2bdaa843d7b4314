//! Tells Cargo which files are compiled in, and gives the Windows program its manifest.

fn main() {
    // Cargo does not see a new file in these folders by itself.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/locales");

    #[cfg(feature = "game")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let manifest = "assets/windows.manifest";
        println!("cargo::rerun-if-changed={manifest}");
        embed_manifest::embed_manifest_file(manifest).expect("the manifest can be read");
    }
}
