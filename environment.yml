# conda env create --file environment.yml
# conda activate boggle-edu
# boggle-edu lab
name: boggle-edu
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - jupyterlab>=4.4
  - ipywidgets>=7.7
  - anywidget>=0.11
  - mistune>=3
  - nbformat>=5.10
  - psutil>=5.9
  - pygments>=2.17
  - pip
  - pip:
      - .[fast]  # Numba, wherever it is ready built
