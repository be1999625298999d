CREATE TABLE PARK (ParkCode text PRIMARY KEY, Park_Name text, County text, Acres int, Gate_Fee real);
CREATE TABLE SCULPTOR (SID int PRIMARY KEY, Name text, Birth_Year int, Trained_By int REFERENCES SCULPTOR(SID));
CREATE TABLE PIECE (PID int PRIMARY KEY, Name text, Maker int REFERENCES SCULPTOR(SID), Site text REFERENCES PARK(ParkCode), Material text, Year int, On_Loan int);
CREATE TABLE PIECE_DATA (Piece int PRIMARY KEY REFERENCES PIECE(PID), Ht_m real, Wd_m real, Wt_kg int, Insured_Val int);
INSERT INTO PARK VALUES ('HW','Hare Wood','Aldshire',120,9),('QF','Quarry Fields','Brenmoor',45,4);
INSERT INTO SCULPTOR VALUES (1,'Oda Kress',1931,NULL),(2,'Bram Tolley',1966,1),(3,'Lina Serrat',1979,1);
INSERT INTO PIECE VALUES (1,'Leaning Moon',1,'HW','Bronze',1974,0),(2,'Three Gates',2,'HW','Steel',2003,1),(3,'Sleeper',3,'QF','Granite',2016,0);
INSERT INTO PIECE_DATA VALUES (1,3.2,1.4,900,400000),(2,7.5,6,5200,150000),(3,1.1,2.8,8000,60000);

-- ? What is the name and material of the piece with the greatest weight?
-- ? Which sculpture is the heaviest, and what is it made of?
SELECT T1.Name, T1.Material FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece ORDER BY T2.Wt_kg DESC LIMIT 1;

-- ? List the names of the sculptors trained by Oda Kress.
-- ? Who were the pupils of "Oda Kress"?
SELECT T1.Name FROM SCULPTOR AS T1 JOIN SCULPTOR AS T2 ON T1.Trained_By = T2.SID WHERE T2.Name = 'Oda Kress';

-- ? What is the name of the sculptor who trained Bram Tolley?
-- ? Under whom did Bram Tolley learn?
SELECT T2.Name FROM SCULPTOR AS T1 JOIN SCULPTOR AS T2 ON T1.Trained_By = T2.SID WHERE T1.Name = 'Bram Tolley';

-- ? What is the total insured value of the pieces in the park Hare Wood?
-- ? For how much are all the sculptures at Hare Wood insured together?
SELECT sum(T1.Insured_Val) FROM PIECE_DATA AS T1 JOIN PIECE AS T2 ON T1.Piece = T2.PID JOIN PARK AS T3 ON T2.Site = T3.ParkCode WHERE T3.Park_Name = 'Hare Wood';

-- ? Which parks have no Bronze piece? Show the park name and county.
-- ? Give the names and counties of the parks without any sculpture made of bronze.
SELECT Park_Name, County FROM PARK WHERE ParkCode NOT IN (SELECT Site FROM PIECE WHERE Material = 'Bronze');

-- ? Show the code, name and number of pieces of the park with the most pieces.
-- ? Which park displays the most sculptures? List its code, its name and how many there are.
SELECT T1.ParkCode, T1.Park_Name, count(*) FROM PARK AS T1 JOIN PIECE AS T2 ON T1.ParkCode = T2.Site GROUP BY T1.ParkCode ORDER BY count(*) DESC LIMIT 1;

-- ? What are the county and gate fee of the park with the most acres?
-- ? Where is the largest park, and what does it cost to get in?
SELECT County, Gate_Fee FROM PARK ORDER BY Acres DESC LIMIT 1;

-- ? Find the names of the sculptors who made a piece with a height over 5 metres.
-- ? Which artists have created something taller than 5 m?
SELECT T1.Name FROM SCULPTOR AS T1 JOIN PIECE AS T2 ON T1.SID = T2.Maker JOIN PIECE_DATA AS T3 ON T2.PID = T3.Piece WHERE T3.Ht_m > 5;

-- ? For each material, give the average weight and the maximum height.
-- ? List the materials, with how heavy their sculptures are on average and how tall the tallest is.
SELECT T1.Material, avg(T2.Wt_kg), max(T2.Ht_m) FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece GROUP BY T1.Material;

-- ? What are the names and birth years of sculptors who made both Steel and Granite pieces?
-- ? Who has worked in steel and also in granite? Give the name and when they were born.
SELECT T1.Name, T1.Birth_Year FROM SCULPTOR AS T1 JOIN PIECE AS T2 ON T1.SID = T2.Maker WHERE T2.Material = 'Steel' INTERSECT SELECT T1.Name, T1.Birth_Year FROM SCULPTOR AS T1 JOIN PIECE AS T2 ON T1.SID = T2.Maker WHERE T2.Material = 'Granite';

-- ? How many pieces on loan are in parks in the county Aldshire?
-- ? Count the loaned sculptures that stand in Aldshire.
SELECT count(*) FROM PIECE AS T1 JOIN PARK AS T2 ON T1.Site = T2.ParkCode WHERE T1.On_Loan = 1 AND T2.County = 'Aldshire';

-- ? Show the name of every piece and its height multiplied by its width.
-- ? For all sculptures, give the title and the product of height and width.
SELECT T1.Name, T2.Ht_m * T2.Wd_m FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece;

-- ? Which maker ids have more than two pieces from after 2000?
-- ? Give the ids of the sculptors who made over 2 works later than 2000.
SELECT Maker FROM PIECE WHERE Year > 2000 GROUP BY Maker HAVING count(*) > 2;

-- ? List the names of the pieces with an insured value lower than the average.
-- ? Which sculptures are insured for less than the mean amount?
SELECT T1.Name FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece WHERE T2.Insured_Val < (SELECT avg(Insured_Val) FROM PIECE_DATA);

-- ? What are the distinct park names where pieces by Lina Serrat are sited?
-- ? In which different parks can I see work by 'Lina Serrat'?
SELECT DISTINCT T1.Park_Name FROM PARK AS T1 JOIN PIECE AS T2 ON T1.ParkCode = T2.Site JOIN SCULPTOR AS T3 ON T2.Maker = T3.SID WHERE T3.Name = 'Lina Serrat';

-- ? How many sculptors have no piece in any park?
-- ? Find the number of artists without a sculpture.
SELECT count(*) FROM SCULPTOR WHERE SID NOT IN (SELECT Maker FROM PIECE);

-- ? What is the width of the earliest Steel piece?
-- ? How wide is the oldest sculpture made of steel?
SELECT T2.Wd_m FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece WHERE T1.Material = 'Steel' ORDER BY T1.Year LIMIT 1;

-- ? Show the piece name, sculptor name and park name of pieces from between 1970 and 1990.
-- ? For sculptures made from 1970 to 1990, list the title, the artist and the park where it stands.
SELECT T1.Name, T2.Name, T3.Park_Name FROM PIECE AS T1 JOIN SCULPTOR AS T2 ON T1.Maker = T2.SID JOIN PARK AS T3 ON T1.Site = T3.ParkCode WHERE T1.Year BETWEEN 1970 AND 1990;

-- ? Which sculptor has the highest total insured value of pieces? Give the id and name.
-- ? Return the id and name of the artist whose works together are insured for the most.
SELECT T1.SID, T1.Name FROM SCULPTOR AS T1 JOIN PIECE AS T2 ON T1.SID = T2.Maker JOIN PIECE_DATA AS T3 ON T2.PID = T3.Piece GROUP BY T1.SID ORDER BY sum(T3.Insured_Val) DESC LIMIT 1;

-- ? What materials are used at the site HW but not at the site QF?
-- ? List the materials found in park HW that are absent from park QF.
SELECT Material FROM PIECE WHERE Site = 'HW' EXCEPT SELECT Material FROM PIECE WHERE Site = 'QF';

-- ? Find the names of parks with a gate fee below 5 or at least 20 pieces.
-- ? Which parks either charge less than 5 for entry or show 20 or more sculptures?
SELECT Park_Name FROM PARK WHERE Gate_Fee < 5 UNION SELECT T1.Park_Name FROM PARK AS T1 JOIN PIECE AS T2 ON T1.ParkCode = T2.Site GROUP BY T1.ParkCode HAVING count(*) >= 20;

-- ? What is the average height of pieces made by sculptors born before 1950?
-- ? How tall on average are the works of artists whose birth year is earlier than 1950?
SELECT avg(T1.Ht_m) FROM PIECE_DATA AS T1 JOIN PIECE AS T2 ON T1.Piece = T2.PID JOIN SCULPTOR AS T3 ON T2.Maker = T3.SID WHERE T3.Birth_Year < 1950;

-- ? How many materials are used for exactly one piece?
-- ? Count the materials that only 1 sculpture is made from.
SELECT count(*) FROM (SELECT Material FROM PIECE GROUP BY Material HAVING count(*) = 1);

-- ? List the names and years of pieces whose material is not Granite and whose weight is over 1000 kg.
-- ? Which sculptures not made of granite are heavier than 1000 kilos, and when were they made?
SELECT T1.Name, T1.Year FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece WHERE T1.Material != 'Granite' AND T2.Wt_kg > 1000;

-- ? For each county, how many pieces are there?
-- ? Show the counties and the number of sculptures in their parks.
SELECT T1.County, count(*) FROM PARK AS T1 JOIN PIECE AS T2 ON T1.ParkCode = T2.Site GROUP BY T1.County;

-- ? Give the names of pieces with a year later than all Bronze pieces.
-- ? Which sculptures are newer than every bronze one?
SELECT Name FROM PIECE WHERE Year > (SELECT max(Year) FROM PIECE WHERE Material = 'Bronze');

-- ? What are the height, width and weight of the piece "Sleeper"?
-- ? How tall, how wide and how heavy is Sleeper?
SELECT T2.Ht_m, T2.Wd_m, T2.Wt_kg FROM PIECE AS T1 JOIN PIECE_DATA AS T2 ON T1.PID = T2.Piece WHERE T1.Name = 'Sleeper';

-- ? Which sculptor trained the most other sculptors? Show the name.
-- ? Name the artist who had the largest number of pupils.
SELECT T2.Name FROM SCULPTOR AS T1 JOIN SCULPTOR AS T2 ON T1.Trained_By = T2.SID GROUP BY T2.SID ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of the pieces in Quarry Fields in descending order of height.
-- ? From tallest to shortest, what sculptures stand at Quarry Fields?
SELECT T1.Name FROM PIECE AS T1 JOIN PARK AS T2 ON T1.Site = T2.ParkCode JOIN PIECE_DATA AS T3 ON T1.PID = T3.Piece WHERE T2.Park_Name = 'Quarry Fields' ORDER BY T3.Ht_m DESC;

-- ? What is the average gate fee of the parks that have no piece on loan?
-- ? Find the mean entry price over parks without any loaned sculpture.
SELECT avg(Gate_Fee) FROM PARK WHERE ParkCode NOT IN (SELECT Site FROM PIECE WHERE On_Loan = 1);

-- ? Who made the pieces with "Moon" in the name? Give the sculptor's name and birth year.
-- ? List the name and year of birth of artists with a work whose title contains Moon.
SELECT T1.Name, T1.Birth_Year FROM SCULPTOR AS T1 JOIN PIECE AS T2 ON T1.SID = T2.Maker WHERE T2.Name LIKE '%Moon%';

-- ? Show the names and acres of parks that have between 5 and 15 pieces.
-- ? Which parks hold from 5 to 15 sculptures, and how big are they?
SELECT T1.Park_Name, T1.Acres FROM PARK AS T1 JOIN PIECE AS T2 ON T1.ParkCode = T2.Site GROUP BY T1.ParkCode HAVING count(*) BETWEEN 5 AND 15;
