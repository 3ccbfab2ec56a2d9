"""Tiny packages with the names and the layout of NVIDIA's, for the real micromamba and pip."""

import hashlib
import io
import json
import shutil
import tarfile
import zipfile

import pytest

from support import toolchains, wheels

CONDA_INCLUDE = "targets/x86_64-linux/include"
CONDA_EXTRAS = {
    "cuda-nvrtc-dev": f"{CONDA_INCLUDE}/nvrtc.h",
    "cuda-nvtx-dev": f"{CONDA_INCLUDE}/nvtx3/nvToolsExt.h",
    "cuda-nvml-dev": f"{CONDA_INCLUDE}/nvml.h",
    "cuda-cuobjdump": "bin/cuobjdump",
    "cuda-nvdisasm": "bin/nvdisasm",
    "cuda-cuxxfilt": "bin/cu++filt",
    "cuda-nvprune": "bin/nvprune",
    "libcublas-dev": f"{CONDA_INCLUDE}/cublas_v2.h",
    "libcufft-dev": f"{CONDA_INCLUDE}/cufft.h",
    "libcusparse-dev": f"{CONDA_INCLUDE}/cusparse.h",
    "libcusolver-dev": f"{CONDA_INCLUDE}/cusolverDn.h",
    "libnpp-dev": f"{CONDA_INCLUDE}/npp.h",
    "libnvjpeg-dev": f"{CONDA_INCLUDE}/nvjpeg.h",
    "libnvjitlink-dev": f"{CONDA_INCLUDE}/nvJitLink.h",
    "cuda-cupti-dev": f"{CONDA_INCLUDE}/cupti.h",
    "cuda-sanitizer-api": "bin/compute-sanitizer",
    "cuda-gdb": "bin/cuda-gdb",
}
WHEEL_EXTRAS = {
    "nvrtc": "include/nvrtc.h",
    "nvtx": "include/nvtx3/nvToolsExt.h",
    "nvml": "include/nvml.h",
    "cuobjdump": "bin/cuobjdump",
    "nvdisasm": "bin/nvdisasm",
    "cublas": "include/cublas_v2.h lib/libcublas.so.13",
    "cupti": "include/cupti.h",
}


def toolkit_files(box, version):
    root = toolchains.fake_toolkit(box, version, box.base / f"cuda-{version}", on_path=False)
    return {str(p.relative_to(root)): p.read_text() for p in root.rglob("*") if p.is_file()}


class Channel:
    """A folder that replaces conda-forge for the box, whose PATH gets the real micromamba."""

    def __init__(self, box):
        if not (micromamba := shutil.which("micromamba")):
            pytest.skip("micromamba is not installed")
        box.link("/usr/bin/micromamba", micromamba)
        self.box = box
        self.folder = box.base / "mirror/conda-forge/noarch"
        self.folder.mkdir(parents=True)
        self.index = {}
        box.write("~/.condarc", f"channel_alias: file://{box.base}/mirror\nlocal_repodata_ttl: 0\n")

    def add(self, name, version, files=(), depends=()):
        record = {"name": name, "version": version, "build": "0", "build_number": 0}
        record |= {"depends": list(depends), "subdir": "noarch", "noarch": "generic"}
        listed = {"info/index.json": json.dumps(record), "info/files": "\n".join(files)}
        path = self.folder / f"{name}-{version}-0.tar.bz2"
        with tarfile.open(path, "w:bz2") as archive:
            for member, text in (dict(files) | listed).items():
                info = tarfile.TarInfo(member)
                info.size, info.mode = len(text), 0o755
                archive.addfile(info, io.BytesIO(text.encode()))
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        self.index[path.name] = record | {"size": path.stat().st_size, "sha256": digest}
        index = {"info": {"subdir": "noarch"}, "packages": self.index}
        (self.folder / "repodata.json").write_text(json.dumps(index))

    def add_release(self, version, without=()):
        files = toolkit_files(self.box, version).items()
        layout = {"include": CONDA_INCLUDE, "lib64": "targets/x86_64-linux/lib"}
        moved = {}
        for name, text in files:
            top, rest = name.split("/", 1)
            moved[f"{layout.get(top, top)}/{rest}"] = text
        packages = {name: {file: ""} for name, file in CONDA_EXTRAS.items()}
        packages |= dict.fromkeys(["cuda-driver-dev", "cuda-profiler-api", "libcurand-dev"], ())
        packages["cuda-nvcc-impl"] = moved
        profilers = ["ncu", "host/target-linux-x64/nsys"]
        packages["nsight-compute"] = {f"nsight-compute-2026.1/{name}": "" for name in profilers}
        self.add("cuda-version", version)
        for name in packages.keys() - set(without):
            self.add(name, f"{version}.1", packages[name], [f"cuda-version {version}"])
        return self


def toolkit_wheel(index, name, version, files):
    """Unlike other files in wheels, these can be run."""
    files = {f"nvidia/cu13/{member}": text for member, text in files.items()}
    path = wheels.wheel(index, f"nvidia_{name}", version, files)
    with zipfile.ZipFile(path) as archive:
        members = [(info, archive.read(info)) for info in archive.infolist()]
    with zipfile.ZipFile(path, "w") as archive:
        for info, content in members:
            info.external_attr = 0o100755 << 16
            archive.writestr(info, content)


def add_wheels(box, version="13.2.1", without=()):
    """Makes pip's only index have that version of cuda-toolkit."""
    index = wheels.use_index(box)
    files = toolkit_files(box, version.rsplit(".", 1)[0]).items()
    parts = {"nvcc": {n.replace("lib64", "lib"): t for n, t in files if "stubs" not in n}}
    parts["nvcc"]["include/cuda.h"] += "int cuInit(int);\n"
    for extra, names in WHEEL_EXTRAS.items():
        parts[extra] = dict.fromkeys(names.split(), "int nvmlInit_v2(void);\n")
    for name in parts.keys() - set(without):
        toolkit_wheel(index, name, version, parts[name])
    needs = [f'nvidia-{name}=={version}; extra == "{name}"' for name in parts]
    needs[-1] += "".join(f"\nProvides-Extra: {name}" for name in parts)
    wheels.wheel(index, "cuda_toolkit", version, needs=needs)
