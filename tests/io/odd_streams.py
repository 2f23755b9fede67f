"""Runs a command on a kind of stream that Deno cannot make: odd_streams.py KIND COMMAND...

It feeds "12", a pause, "34 5" and a line end, and after another pause copies the output.
"""
import os, pty, socket, subprocess, sys, time

kind, *command = sys.argv[1:]
if kind == "terminal":
    ours, theirs = pty.openpty()
elif kind == "socket":
    ours, theirs = (end.detach() for end in socket.socketpair())
else:
    theirs, ours = os.pipe()
reading, writing = os.pipe()
if kind == "non-blocking":
    os.set_blocking(theirs, False)
    # Deno cannot write to a full non-blocking pipe.
    os.set_blocking(writing, "deno" in os.path.basename(command[0]))
child = subprocess.Popen(command, stdin=theirs, stdout=writing)
os.close(writing)
for piece in (b"12", b"34 5\n"):
    os.write(ours, piece)
    time.sleep(0.4)
while chunk := os.read(reading, 4096):
    sys.stdout.buffer.write(chunk)
sys.exit(child.wait())
