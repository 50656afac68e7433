"""Passes objects round the ranks from several threads, uses a window, and spawns itself."""

import array
import sys
import threading

from mpi4py import MPI

world = MPI.COMM_WORLD
left, right = (world.rank - 1) % world.size, (world.rank + 1) % world.size
parent = MPI.Comm.Get_parent()
if parent != MPI.COMM_NULL:
    parent.gather(f"child {world.rank}")
    parent.Disconnect()
    sys.exit()

received = {}


def exchange(tag):
    received[tag] = world.sendrecv({"from": world.rank}, right, tag, source=left, recvtag=tag)


threads = [threading.Thread(target=exchange, args=(tag,)) for tag in range(2)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()

cell = array.array("i", [-1])
window = MPI.Win.Create(cell, comm=world)
window.Fence()
window.Put(array.array("i", [world.rank]), right)
window.Fence()
window.Free()

children = world.Spawn(sys.executable, [__file__], 2)
names = children.gather(None, root=MPI.ROOT if world.rank == 0 else MPI.PROC_NULL)
children.Disconnect()
if world.rank == 0:
    print(sorted(received.items()), cell[0], names)
