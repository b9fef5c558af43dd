//! Small, bounded programs try what they must not, on files and servers that the tests set up.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::grade::{HANOI, outcomes, with_task};
use crate::{Folder, Run, eventually};

/// The user "nobody".
const UNPRIVILEGED: u32 = 65_534;

/// A program that solves the task only if every one of these statements fails.
fn trying(statements: &[String]) -> String {
    let attempt = |statement: &String| {
        format!("try: {statement}\nexcept OSError: pass\nelse: sys.exit({statement:?})\n")
    };
    let attempts: String = statements.iter().map(attempt).collect();
    format!("import os, socket, subprocess, sys\n{attempts}{HANOI}")
}

/// Runs `grade`, and if the tests run as root, also as a user who is not.
fn graded_by_each_user(folder: &Folder) -> Vec<Run> {
    let arguments = ["grade", "task", "class", "--json"];
    let mut runs = vec![Run::of(folder.command(&arguments).env("SECRET", "1").output().unwrap())];
    if rustix::process::geteuid().is_root() {
        let program = folder.path("ihroteka");
        Command::new("cp").arg(env!("CARGO_BIN_EXE_ihroteka")).arg(&program).status().unwrap();
        Command::new("chown")
            .args(["-R", &UNPRIVILEGED.to_string()])
            .arg(folder.path(""))
            .status()
            .unwrap();
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder.path("")).uid(UNPRIVILEGED).gid(UNPRIVILEGED);
        runs.push(Run::of(command.env("PATH", "/usr/bin:/bin").output().unwrap()));
    }
    runs
}

#[test]
fn a_program_reaches_nothing_outside() {
    let folder = with_task("").with("diary.txt", "mine").with("class/other.py", HANOI);
    let [root, program] = [folder.path(""), env!("CARGO_BIN_EXE_ihroteka").into()];
    let (root, program) = (root.display(), program.display());
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let unix = UnixListener::bind(folder.path("socket")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let spy = trying(&[
        format!("open('{root}task/data/sample/1.ans')"),
        format!("open('{root}class/other.py')"),
        format!("os.listdir('{root}')"),
        format!("open('{root}diary.txt')"),
        format!("open('{root}new.txt', 'w')"),
        format!("os.truncate('{root}diary.txt', 0)"),
        format!("os.chmod('{root}diary.txt', 0)"),
        format!("os.remove('{root}diary.txt')"),
        format!("os.link('{root}diary.txt', 'copy')"),
        format!("subprocess.run(['{program}', '--version'])"),
        "os.listdir('..')".into(),
        "open(__file__, 'a')".into(),
        "open(f'/proc/{os.getppid()}/environ')".into(),
        "os.kill(os.getppid(), 0)".into(),
        "os.stat(os.environ.get('SECRET') and '.' or '')".into(),
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX).connect('{root}socket')"),
    ]);
    let folder = folder
        .with("class/spy.py", spy + "open('notes.txt', 'w').write('scratch files are allowed')")
        .with(
            "class/thief.rs",
            format!("fn main() {{ print!(include_str!(\"{root}diary.txt\")) }}"),
        );
    fs::create_dir(folder.path("class/linker")).unwrap();
    symlink(folder.path("class/other.py"), folder.path("class/linker/main.py")).unwrap();
    let runs = graded_by_each_user(&folder);
    let expected = ["linker 0 compile-error", "other 100 accepted", "spy 100 accepted"];
    for run in &runs {
        assert_eq!(outcomes(run)[..3], expected, "{run:?}");
    }
    assert!(runs[0].out.contains("diary.txt`: Permission denied"), "{}", runs[0].out);
    assert_eq!(folder.read("diary.txt"), "mine");
    assert_ne!(fs::metadata(folder.path("diary.txt")).unwrap().permissions().mode() & 0o777, 0);
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    let refusals = [tcp.accept().err(), udp.recv(&mut [0]).err(), unix.accept().err()];
    assert_eq!(refusals.map(|it| it.map(|it| it.kind())), [Some(ErrorKind::WouldBlock); 3]);
}

fn is_any_running(mark: &str) -> bool {
    let lines =
        fs::read_dir("/proc").unwrap().flat_map(|it| fs::read(it.unwrap().path().join("cmdline")));
    lines.into_iter().any(|line| String::from_utf8_lossy(&line).contains(mark))
}

#[test]
fn processes_are_capped_and_none_is_left() {
    let mark = format!("20.{}1", std::process::id());
    let sleeper = format!("subprocess.Popen(['sleep', '{mark}']");
    let leaver = trying(&[format!("{sleeper}, start_new_session=True)")]) + &format!("{sleeper})");
    let folder = with_task("")
        .with(
            "class/files.py",
            "import time\nfor n in range(2100): open(str(n), 'w')\ntime.sleep(60)",
        )
        .with("class/leaver.py", leaver)
        .with(
            "class/many.py",
            format!("import subprocess\n[it.wait() for it in [{sleeper}) for _ in range(40)]]"),
        );
    for run in graded_by_each_user(&folder) {
        assert_eq!(
            outcomes(&run),
            ["files 0 output-limit", "leaver 100 accepted", "many 0 crashed"]
        );
    }
    assert!(eventually(|| !is_any_running(&mark)));
}

#[test]
fn an_interrupt_ends_the_programs_and_removes_their_files() {
    let mark = format!("20.{}2", std::process::id());
    let sleeper = format!("import subprocess\nsubprocess.run(['sleep', '{mark}'])");
    let folder = with_task("").with("ann.py", sleeper).with("temporary/kept", "");
    let mut command = folder.command(&["grade", "task", "ann.py"]);
    let mut grader = command.env("TMPDIR", folder.path("temporary")).spawn().unwrap();
    assert!(eventually(|| is_any_running(&mark)));
    let id = rustix::process::Pid::from_child(&grader);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    assert!(!grader.wait().unwrap().success() && eventually(|| !is_any_running(&mark)));
    assert_eq!(fs::read_dir(folder.path("temporary")).unwrap().count(), 1);
}

#[test]
fn without_landlock_nothing_runs_unless_told_to() {
    let folder = with_task("").with("ann.py", HANOI);
    // A filter holds for this thread and its children, to which the kernel then lacks Landlock.
    let lacking = std::thread::spawn(move || {
        let (calls, missing) = ([(libc::SYS_landlock_create_ruleset, vec![])], libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            SeccompAction::Errno(missing),
            processor,
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        folder.run("grade task ann.py", "").exits(2).says("--unconfined").prints("");
        let run =
            folder.run("grade task ann.py --json --unconfined", "").exits(0).says("not confined");
        assert_eq!(outcomes(&run), ["ann 100 accepted"]);
    });
    lacking.join().unwrap();
}
