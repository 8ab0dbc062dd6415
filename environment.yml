# conda env create -f environment.yml
# conda activate mazelab
name: mazelab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - beautifulsoup4>=4.12
  - click>=8.2
  - ipywidgets>=7.7.1
  - jupyterlab>=4.2
  - lazy-loader>=0.4
  - matplotlib-base>=3.9
  - nbconvert>=7.16.6
  - nbformat>=5.10
  - networkx>=3.6.1
  - numba>=0.61
  - numpy>=2.0
  - pillow>=11
  - platformdirs>=4
  - psutil>=5.9
  - tqdm>=4.66
  - webencodings>=0.5
  # For the tests
  - hatchling>=1.27
  - nbclient>=0.10
  - nbval>=0.11
  - pypdf>=5
  - pytest>=8.4
  - pytest-xdist>=3.6
  - pyyaml>=6
  - scipy>=1.13
  - pip>=24
  - pip:
      - playwright>=1.45 # conda-forge's package of this name lacks the Python library.
      - math-core>=0.9
      - sphinx-revealjs>=3.2,<4
      - -e .
