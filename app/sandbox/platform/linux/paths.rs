//! What a confined program may read.

use std::fs;
use std::path::{Path, PathBuf};

const SYSTEM: [&str; 14] = [
    "/usr",
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/etc/ssl/openssl.cnf",
];

/// The names in `/etc` that compilers and runtimes read begin with one of these.
const SETTINGS: [&str; 6] = ["ld.so.", "ld-musl", "java", "python", "localtime", "crypto-policies"];

pub fn system_paths() -> Vec<PathBuf> {
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    SYSTEM.iter().map(PathBuf::from).chain(settings.map(|entry| entry.path())).collect()
}

pub struct Hidden {
    /// Neither their contents nor the names in them may be seen.
    pub paths: Vec<PathBuf>,
    /// Copies of this program, which knows all the answers. The folders above them stay listable,
    /// since Python imports nothing from a folder that it cannot list.
    pub copies: Vec<PathBuf>,
}

#[derive(Clone, Default)]
pub struct Allowed {
    pub readable: Vec<PathBuf>,
    pub listable: Vec<PathBuf>,
}

impl Allowed {
    /// Adds `path`, without the hidden paths that lie inside it. Landlock can only allow, so a
    /// folder that holds one is replaced by its other contents.
    pub fn add(&mut self, path: &Path, hidden: &Hidden) {
        let Ok(path) = path.canonicalize() else { return };
        let is_inside = |it: &PathBuf| *it != path && it.starts_with(&path);
        if !hidden.paths.iter().any(is_inside) {
            if !hidden.copies.iter().any(is_inside) {
                return self.readable.push(path);
            }
            self.listable.push(path.clone());
        }
        let is_hidden = |path| hidden.paths.iter().chain(&hidden.copies).any(|it| *it == path);
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            // A link is followed to its target, which has a rule of its own or none.
            if !entry.path().is_symlink() && !is_hidden(entry.path()) {
                self.add(&entry.path(), hidden);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_paths_are_cut_out_of_a_readable_folder() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for name in ["bin", "lib/numpy", "share/task/data", "share/fonts"] {
            fs::create_dir_all(root.join(name)).unwrap();
        }
        fs::write(root.join("lib/own.so"), "").unwrap();
        std::os::unix::fs::symlink(root.join("share/task"), root.join("link")).unwrap();
        let copies = vec![root.join("lib/own.so")];
        let mut allowed = Allowed::default();
        allowed.add(&root, &Hidden { paths: vec![root.join("share/task")], copies });
        allowed.readable.sort();
        assert_eq!(allowed.readable, ["bin", "lib/numpy", "share/fonts"].map(|it| root.join(it)));
        assert_eq!(allowed.listable, [root.join("lib")]);
    }
}
