CREATE TABLE Brand (BrandCode text PRIMARY KEY, Brand text, HQ text);
CREATE TABLE Headphone (HID int PRIMARY KEY, Name text, Nickname text, Brand text REFERENCES Brand(BrandCode), Fit text, Ohms int, DriverMM int, Grams int, BattHrs int, MSRP real, Wireless int, Released int);
CREATE TABLE Listener (LID int PRIMARY KEY, Name text, Age int, Occupation text);
CREATE TABLE Review (Reviewer int REFERENCES Listener(LID), HID int REFERENCES Headphone(HID), Sound int, Comfort int, Remark text);
CREATE TABLE BlindTest (TestNo int PRIMARY KEY, Preferred int REFERENCES Headphone(HID), Rejected int REFERENCES Headphone(HID), Judge int REFERENCES Listener(LID), Genre text);
INSERT INTO Brand VALUES ('SO','Sonaro','Graz'),('EK','Ekkolo','Osaka');
INSERT INTO Headphone VALUES (1,'Halo Studio','Big Halo','SO','Closed',250,45,310,0,329,0,2017),(2,'Pip Air','Pips','EK','Earbud',16,10,12,8,99,1,2022);
INSERT INTO Listener VALUES (1,'Remy Falk',34,'Producer'),(2,'Tova Linde',21,'Student');
INSERT INTO Review VALUES (1,1,9,7,'deep bass'),(2,2,6,9,'light and handy');
INSERT INTO BlindTest VALUES (1,1,2,1,'Jazz'),(2,2,1,2,'Techno');

-- ? Which headphone was preferred in the most blind tests? Give its name and the count.
-- ? Name the headphones that won blind comparisons most often, and how many times.
SELECT T1.Name, count(*) FROM Headphone AS T1 JOIN BlindTest AS T2 ON T1.HID = T2.Preferred GROUP BY T1.HID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of the headphones that were never rejected in a blind test.
-- ? Which headphones have not lost any blind test?
SELECT Name FROM Headphone WHERE HID NOT IN (SELECT Rejected FROM BlindTest);

-- ? What are the name and MSRP of the wireless headphone with the most battery hours?
-- ? Which wireless pair lasts longest on a charge, and what is its list price?
SELECT Name, MSRP FROM Headphone WHERE Wireless = 1 ORDER BY BattHrs DESC LIMIT 1;

-- ? Find the names of listeners who reviewed a headphone of the brand Sonaro.
-- ? Who has written about something made by "Sonaro"?
SELECT T1.Name FROM Listener AS T1 JOIN Review AS T2 ON T1.LID = T2.Reviewer JOIN Headphone AS T3 ON T2.HID = T3.HID JOIN Brand AS T4 ON T3.Brand = T4.BrandCode WHERE T4.Brand = 'Sonaro';

-- ? For each fit, give the average sound and average comfort scores.
-- ? Show each wearing style with the mean marks that it gets for sound and for comfort.
SELECT T1.Fit, avg(T2.Sound), avg(T2.Comfort) FROM Headphone AS T1 JOIN Review AS T2 ON T1.HID = T2.HID GROUP BY T1.Fit;

-- ? List the names of the preferred and the rejected headphones in the Jazz tests.
-- ? In blind tests with jazz music, what was the winner's name and what was the loser's name?
SELECT T2.Name, T3.Name FROM BlindTest AS T1 JOIN Headphone AS T2 ON T1.Preferred = T2.HID JOIN Headphone AS T3 ON T1.Rejected = T3.HID WHERE T1.Genre = 'Jazz';

-- ? How many reviews of Pip Air were written by listeners younger than 25?
-- ? Count the reviews that people under 25 gave to "Pip Air".
SELECT count(*) FROM Review AS T1 JOIN Listener AS T2 ON T1.Reviewer = T2.LID JOIN Headphone AS T3 ON T1.HID = T3.HID WHERE T3.Name = 'Pip Air' AND T2.Age < 25;

-- ? What are the brand names and HQs of the brands with at least two wireless headphones?
-- ? Which companies sell two or more wireless models, and where are they headquartered?
SELECT T1.Brand, T1.HQ FROM Brand AS T1 JOIN Headphone AS T2 ON T1.BrandCode = T2.Brand WHERE T2.Wireless = 1 GROUP BY T1.BrandCode HAVING count(*) >= 2;

-- ? Give the nicknames of headphones that have a review with 'bass' in the remark.
-- ? What are the informal names of the models for which a reviewer's comment mentions bass?
SELECT T1.Nickname FROM Headphone AS T1 JOIN Review AS T2 ON T1.HID = T2.HID WHERE T2.Remark LIKE '%bass%';

-- ? Find the names and ages of the judges of both Jazz and Techno tests.
-- ? Who judged a test with jazz and also one with techno? Say how old they are too.
SELECT T1.Name, T1.Age FROM Listener AS T1 JOIN BlindTest AS T2 ON T1.LID = T2.Judge WHERE T2.Genre = 'Jazz' INTERSECT SELECT T1.Name, T1.Age FROM Listener AS T1 JOIN BlindTest AS T2 ON T1.LID = T2.Judge WHERE T2.Genre = 'Techno';

-- ? Which headphones have more grams than all wireless headphones? Show the name and ohms.
-- ? List the name and impedance of the models heavier than every wireless one.
SELECT Name, Ohms FROM Headphone WHERE Grams > (SELECT max(Grams) FROM Headphone WHERE Wireless = 1);

-- ? What is the brand name of the headphone with the lowest MSRP?
-- ? Who makes the cheapest headphones?
SELECT T1.Brand FROM Brand AS T1 JOIN Headphone AS T2 ON T1.BrandCode = T2.Brand ORDER BY T2.MSRP LIMIT 1;

-- ? Show the reviewer name, headphone name and sound plus comfort for each review.
-- ? For all reviews list who wrote it, which model it is about, and its sound and comfort marks added up.
SELECT T2.Name, T3.Name, T1.Sound + T1.Comfort FROM Review AS T1 JOIN Listener AS T2 ON T1.Reviewer = T2.LID JOIN Headphone AS T3 ON T1.HID = T3.HID;

-- ? What are the ids of listeners who are reviewers but not judges?
-- ? Give the ids of the people that wrote a review and never judged a blind test.
SELECT Reviewer FROM Review EXCEPT SELECT Judge FROM BlindTest;

-- ? How many headphones have an average comfort of at least 8?
-- ? Count the models whose reviews rate comfort at 8 or better on average.
SELECT count(*) FROM (SELECT HID FROM Review GROUP BY HID HAVING avg(Comfort) >= 8);

-- ? Find the average age of the listeners with no review.
-- ? How old on average are the people who have not reviewed anything?
SELECT avg(Age) FROM Listener WHERE LID NOT IN (SELECT Reviewer FROM Review);

-- ? List the names and driver sizes of headphones whose brand has its HQ in Osaka, latest release first.
-- ? From newest to oldest, what models come from companies based in Osaka, and how big are their drivers?
SELECT T1.Name, T1.DriverMM FROM Headphone AS T1 JOIN Brand AS T2 ON T1.Brand = T2.BrandCode WHERE T2.HQ = 'Osaka' ORDER BY T1.Released DESC;

-- ? Which occupation has written the most reviews?
-- ? What job is held by the people behind the largest number of reviews?
SELECT T1.Occupation FROM Listener AS T1 JOIN Review AS T2 ON T1.LID = T2.Reviewer GROUP BY T1.Occupation ORDER BY count(*) DESC LIMIT 1;

-- ? Give the names of headphones released after 2020 or with more than 5 reviews.
-- ? Which models either came out later than 2020 or were reviewed over 5 times?
SELECT Name FROM Headphone WHERE Released > 2020 UNION SELECT T1.Name FROM Headphone AS T1 JOIN Review AS T2 ON T1.HID = T2.HID GROUP BY T1.HID HAVING count(*) > 5;

-- ? What are the names of the brands that have no headphone with the Earbud fit?
-- ? Which companies do not make earbuds?
SELECT Brand FROM Brand WHERE BrandCode NOT IN (SELECT Brand FROM Headphone WHERE Fit = 'Earbud');

-- ? Show the different genres of tests in which Halo Studio was rejected.
-- ? With which distinct kinds of music did Halo Studio lose a blind test?
SELECT DISTINCT T1.Genre FROM BlindTest AS T1 JOIN Headphone AS T2 ON T1.Rejected = T2.HID WHERE T2.Name = 'Halo Studio';

-- ? Find the id and name of the headphone with the highest average sound score.
-- ? Which model is rated best for sound on average? Give its id and name.
SELECT T1.HID, T1.Name FROM Headphone AS T1 JOIN Review AS T2 ON T1.HID = T2.HID GROUP BY T1.HID ORDER BY avg(T2.Sound) DESC LIMIT 1;

-- ? Which headphones did the judge Tova Linde prefer? List names and fits.
-- ? Give the name and wearing style of the models that Tova Linde picked as winners in blind tests.
SELECT T1.Name, T1.Fit FROM Headphone AS T1 JOIN BlindTest AS T2 ON T1.HID = T2.Preferred JOIN Listener AS T3 ON T2.Judge = T3.LID WHERE T3.Name = 'Tova Linde';

-- ? List the names of headphones under 300 grams that are wireless or have ohms below 32.
-- ? Which models lighter than 300 grams are either wireless or of impedance less than 32?
SELECT Name FROM Headphone WHERE Grams < 300 AND (Wireless = 1 OR Ohms < 32);

-- ? For each brand code, what are the maximum MSRP and the number of headphones?
-- ? Show the code of each maker, its highest list price and how many models it has.
SELECT Brand, max(MSRP), count(*) FROM Headphone GROUP BY Brand;

-- ? What is the minimum comfort given to Ekkolo headphones?
-- ? Find the worst comfort mark that any model made by Ekkolo received.
SELECT min(T1.Comfort) FROM Review AS T1 JOIN Headphone AS T2 ON T1.HID = T2.HID JOIN Brand AS T3 ON T2.Brand = T3.BrandCode WHERE T3.Brand = 'Ekkolo';

-- ? Show the names of the headphones not reviewed by any producer.
-- ? Which models has nobody with the occupation "Producer" reviewed?
SELECT Name FROM Headphone WHERE HID NOT IN (SELECT T1.HID FROM Review AS T1 JOIN Listener AS T2 ON T1.Reviewer = T2.LID WHERE T2.Occupation = 'Producer');

-- ? Give the remark and sound score of the reviews by Remy Falk, sorted by comfort.
-- ? What did Remy Falk comment and what sound mark was given? Order from least to most comfortable.
SELECT T1.Remark, T1.Sound FROM Review AS T1 JOIN Listener AS T2 ON T1.Reviewer = T2.LID WHERE T2.Name = 'Remy Falk' ORDER BY T1.Comfort;

-- ? For each judge, show the name and the number of blind tests.
-- ? What are the names of the people who judged, and how many tests did each of them do?
SELECT T1.Name, count(*) FROM Listener AS T1 JOIN BlindTest AS T2 ON T1.LID = T2.Judge GROUP BY T1.LID;

-- ? What is the name and occupation of the youngest listener who gave a sound score of 9?
-- ? Among people who rated some sound as 9, who is youngest and what is their job?
SELECT T1.Name, T1.Occupation FROM Listener AS T1 JOIN Review AS T2 ON T1.LID = T2.Reviewer WHERE T2.Sound = 9 ORDER BY T1.Age LIMIT 1;

-- ? Which brands have an average MSRP between 80 and 200?
-- ? Name the companies whose headphones list at 80 to 200 on average.
SELECT T1.Brand FROM Brand AS T1 JOIN Headphone AS T2 ON T1.BrandCode = T2.Brand GROUP BY T1.BrandCode HAVING avg(T2.MSRP) BETWEEN 80 AND 200;

-- ? How many blind tests had a wireless headphone as the preferred one?
-- ? Count the blind tests that were won by a wireless model.
SELECT count(*) FROM BlindTest AS T1 JOIN Headphone AS T2 ON T1.Preferred = T2.HID WHERE T2.Wireless = 1;
