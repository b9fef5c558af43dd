//! `cargo xtask dist`: an archive with all that a user needs, and a wheel, for this platform.

use std::env;
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{licences, python, release, web};

/// glibc 2.17, of 2012, is the oldest that Rust supports.
const OLDEST_GLIBC: &str = "17";
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "ihroteka.bash"),
    ("zsh", "_ihroteka"),
    ("fish", "ihroteka.fish"),
    ("powershell", "_ihroteka.ps1"),
    ("elvish", "ihroteka.elv"),
];
const DOCUMENTS: [&str; 8] = [
    "README.md",
    "README.uk.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "CREDITS.md",
    "data/constellations/LICENSE",
    "data/fonts/LICENSE-DejaVu",
    "data/fonts/LICENSE-Nunito",
];

pub fn run(shell: &Shell) -> Result<()> {
    let tools = python::environment(shell, "target/dist-tools")?;
    cmd!(shell, "{tools}/pip install --quiet --requirement .ci/dist-requirements.txt").run()?;
    let usual = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([tools.clone()].into_iter().chain(env::split_paths(&usual)))?;
    let _with_tools = shell.push_env("PATH", path);
    archive(shell)?;
    wheel(shell, &tools)
}

/// A program linked as usual needs a glibc as new as the builder's. Zig can link to an old one.
fn portable_program(shell: &Shell) -> Result<PathBuf> {
    if OS != "linux" {
        return release::build(shell);
    }
    let target = format!("{ARCH}-unknown-linux-gnu");
    cmd!(shell, "cargo zigbuild --release --locked --target {target}.2.{OLDEST_GLIBC}").run()?;
    let program = shell.current_dir().join(format!("target/{target}/release/ihroteka"));
    let symbols = cmd!(shell, "objdump --private-headers {program}").read()?;
    let minor = |version: &str| version.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
    let needed: Option<u32> = symbols.split("GLIBC_2.").skip(1).filter_map(minor).max();
    ensure!(needed <= Some(OLDEST_GLIBC.parse()?), "the program needs too new a glibc");
    Ok(program)
}

/// On Linux, maturin refuses a wheel that needs a newer glibc than its name promises.
fn wheel(shell: &Shell, tools: &Path) -> Result<()> {
    let notices = licences::of_crates(shell, &["ihroteka-python"])?;
    shell.write_file("python/ihroteka/LICENSES-OF-CRATES.txt", notices)?;
    let for_linux = ["--zig".into(), format!("--compatibility=manylinux_2_{OLDEST_GLIBC}")];
    let options = for_linux.into_iter().filter(|_| OS == "linux");
    Ok(cmd!(shell, "{tools}/maturin build --release --out target/dist {options...}").run()?)
}

fn archive(shell: &Shell) -> Result<()> {
    let program = portable_program(shell)?;
    web::build(shell, false)?;
    let version = cmd!(shell, "{program} --version").read()?;
    let name = format!("{}-{ARCH}-{OS}", version.replace(' ', "-"));
    let root = Path::new("target/dist").join(&name);
    shell.remove_path(&root)?;
    shell.copy_file(&program, shell.create_dir(&root)?)?;
    for document in DOCUMENTS {
        shell.write_file(root.join(document), shell.read_file(document)?)?;
    }
    copy_folder(shell, Path::new("docs"), &root.join("docs"))?;
    copy_folder(shell, Path::new("web/dist"), &root.join("site"))?;
    for (language, folder) in [("en", "man/man1"), ("uk", "man/uk/man1")] {
        let page = cmd!(shell, "{program} --lang {language} manual").output()?;
        shell.write_file(root.join(folder).join("ihroteka.1"), page.stdout)?;
    }
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{program} --lang en completions {kind}").output()?;
        shell.write_file(root.join("completions").join(file), script.stdout)?;
    }
    shell.write_file(
        root.join("LICENSES-OF-CRATES.txt"),
        licences::of_crates(shell, &["ihroteka"])?,
    )?;
    cmd!(shell, "tar -czf target/dist/{name}.tar.gz -C target/dist {name}").run()?;
    Ok(())
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    for path in shell.read_dir(from)? {
        let copy = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(shell, &path, &copy)?;
        } else {
            shell.copy_file(&path, copy)?;
        }
    }
    Ok(())
}
