# A synthetic class: its students and their programs are made up. The files are named as Canvas names them.
title: Search lab (synthetic class)
problems:
  - elevator
  - {problem: image-components, file: image, weight: 2}
  - {problem: diagonal-painting, file: painting}
late: {penalty: 10%}
