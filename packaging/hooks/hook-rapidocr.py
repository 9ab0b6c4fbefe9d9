"""RapidOCR imports its parts by name, and keeps its models and settings beside them."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["rapidocr.main", "rapidocr.inference_engine.onnxruntime"]
datas = collect_data_files("rapidocr", includes=["*.yaml", "models/PP-OCR*.onnx"])
# Its other engines would bring in whichever of their frameworks is installed.
excludedimports = [
    f"rapidocr.inference_engine.{name}" for name in ("mnn", "openvino", "paddle", "pytorch", "tensorrt")
]
