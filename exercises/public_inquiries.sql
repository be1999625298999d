CREATE TABLE Inquiry (InqID int PRIMARY KEY, ShortTitle text, FullTitle text, Chair text, SetUpYr text, ReportYr text, CostM real, Pages int, Statutory int);
CREATE TABLE Witness (ID int PRIMARY KEY, Name text, Employer text, Expert int);
CREATE TABLE Counsel (ID int PRIMARY KEY, Name text, Employer text, DayRate int);
CREATE TABLE Testimony (ID int PRIMARY KEY, Inq int REFERENCES Inquiry(InqID), Speaker int REFERENCES Witness(ID), ExaminedBy int REFERENCES Counsel(ID), RepresentedBy int REFERENCES Counsel(ID), Hrs real, Pages int);
CREATE TABLE Recommendation (ID int PRIMARY KEY, Inq int REFERENCES Inquiry(InqID), Theme text, Response text);
INSERT INTO Inquiry VALUES (1,'Pier Fire','Inquiry into the Fire at West Pier','Lady Orme','2015','2019',24.5,1200,1),(2,'Tap Water','Review of Drinking Water Safety','Sir Hugh Dace','2019','2021',3.2,310,0);
INSERT INTO Witness VALUES (1,'Nell Gray','City Council',0),(2,'Otis Vane','Safety Institute',1),(3,'Pam Roe','City Council',0);
INSERT INTO Counsel VALUES (1,'Quentin Ash','Gate Chambers',1800),(2,'Rosa Dyer','City Council',950);
INSERT INTO Testimony VALUES (1,1,1,1,2,6,140),(2,1,2,2,1,11,320),(3,2,1,1,2,2,45);
INSERT INTO Recommendation VALUES (1,1,'Training','Accepted'),(2,1,'Oversight','Rejected'),(3,2,'Oversight','Accepted');

-- ? Give the full title of the inquiry chaired by Lady Orme.
-- ? What's the long official name of the probe Lady Orme led?
SELECT FullTitle FROM Inquiry WHERE Chair = 'Lady Orme';

-- ? Give the short title of the inquiry chaired by Lady Orme.
-- ? What's the brief name of the probe Lady Orme led?
SELECT ShortTitle FROM Inquiry WHERE Chair = 'Lady Orme';

-- ? Chairs of inquiries set up in 2019.
-- ? Who led the probes launched in 2019?
SELECT Chair FROM Inquiry WHERE SetUpYr = '2019';

-- ? Chairs of inquiries that reported in 2019.
-- ? Who led the probes that published their findings in 2019?
SELECT Chair FROM Inquiry WHERE ReportYr = '2019';

-- ? How many pages has the Pier Fire inquiry's report?
-- ? How long is the final write-up of Pier Fire?
SELECT Pages FROM Inquiry WHERE ShortTitle = 'Pier Fire';

-- ? How many pages has the Pier Fire inquiry's testimony in total?
-- ? How many sheets does all the evidence given to Pier Fire fill?
SELECT sum(T1.Pages) FROM Testimony AS T1 JOIN Inquiry AS T2 ON T1.Inq = T2.InqID WHERE T2.ShortTitle = 'Pier Fire';

-- ? Which different witnesses were examined by Rosa Dyer?
-- ? Whom did Rosa Dyer question? No repeats.
SELECT DISTINCT T1.Name FROM Witness AS T1 JOIN Testimony AS T2 ON T1.ID = T2.Speaker JOIN Counsel AS T3 ON T2.ExaminedBy = T3.ID WHERE T3.Name = 'Rosa Dyer';

-- ? Which different witnesses were represented by Rosa Dyer?
-- ? Whom did Rosa Dyer act for? No repeats.
SELECT DISTINCT T1.Name FROM Witness AS T1 JOIN Testimony AS T2 ON T1.ID = T2.Speaker JOIN Counsel AS T3 ON T2.RepresentedBy = T3.ID WHERE T3.Name = 'Rosa Dyer';

-- ? Count witnesses whose employer is City Council.
-- ? How many of those called to give evidence work for City Council?
SELECT count(*) FROM Witness WHERE Employer = 'City Council';

-- ? Count counsel whose employer is City Council.
-- ? How many of the barristers work for City Council?
SELECT count(*) FROM Counsel WHERE Employer = 'City Council';

-- ? Which witness gave the most testimonies?
-- ? Who took the stand most often?
SELECT T1.Name FROM Witness AS T1 JOIN Testimony AS T2 ON T1.ID = T2.Speaker GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Which witness gave the testimony with the most hours?
-- ? Who had the longest single stint on the stand?
SELECT T1.Name FROM Witness AS T1 JOIN Testimony AS T2 ON T1.ID = T2.Speaker ORDER BY T2.Hrs DESC LIMIT 1;

-- ? What is the highest cost of an inquiry?
-- ? How many millions did the dearest probe take?
SELECT max(CostM) FROM Inquiry;

-- ? Who is chair of the inquiry with the highest cost?
-- ? Who led the dearest probe?
SELECT Chair FROM Inquiry ORDER BY CostM DESC LIMIT 1;

-- ? Themes of the recommendations of the inquiry with the highest cost.
-- ? What were the proposals of the dearest probe about?
SELECT Theme FROM Recommendation WHERE Inq = (SELECT InqID FROM Inquiry ORDER BY CostM DESC LIMIT 1);

-- ? Short titles of inquiries with no Accepted recommendation.
-- ? Which probes had none of their proposals Accepted? Brief names.
SELECT ShortTitle FROM Inquiry WHERE InqID NOT IN (SELECT Inq FROM Recommendation WHERE Response = 'Accepted');

-- ? Short titles of inquiries with a recommendation that was not Accepted.
-- ? Which probes had some proposal get an answer other than Accepted? Brief names.
SELECT ShortTitle FROM Inquiry WHERE InqID IN (SELECT Inq FROM Recommendation WHERE Response != 'Accepted');

-- ? Employers of both a witness and a counsel.
-- ? Which organisations have on staff someone called to give evidence and a barrister too?
SELECT Employer FROM Witness INTERSECT SELECT Employer FROM Counsel;

-- ? Employers of a witness but of no counsel.
-- ? Which organisations have on staff someone called to give evidence, yet no barrister?
SELECT Employer FROM Witness EXCEPT SELECT Employer FROM Counsel;

-- ? Themes with at least 2 recommendations.
-- ? What topics come up in 2 or more proposals?
SELECT Theme FROM Recommendation GROUP BY Theme HAVING count(*) >= 2;

-- ? Themes with at least 2 Rejected recommendations.
-- ? On what topics were 2 or more proposals Rejected?
SELECT Theme FROM Recommendation WHERE Response = 'Rejected' GROUP BY Theme HAVING count(*) >= 2;

-- ? Report the chairs of the inquiries from lowest to highest cost.
-- ? Who led each probe? Go from cheap to expensive.
SELECT Chair FROM Inquiry ORDER BY CostM ASC;

-- ? List the short and full titles and the set-up and report years. Put the chair last.
-- ? For every probe: brief name, long name, when launched, when it published, who led it.
SELECT ShortTitle, FullTitle, SetUpYr, ReportYr, Chair FROM Inquiry;

-- ? For each inquiry with testimony, give its id, chair, total hours and number of distinct witnesses.
-- ? Per probe that heard evidence, show the id and leader. Add overall time on the stand and how many different people spoke.
SELECT T1.InqID, T1.Chair, sum(T2.Hrs), count(DISTINCT T2.Speaker) FROM Inquiry AS T1 JOIN Testimony AS T2 ON T1.InqID = T2.Inq GROUP BY T1.InqID;

-- ? Short titles of non-statutory inquiries set up after 2016 costing under 5 million.
-- ? Which probes without statutory powers began later than 2016 and came in below 5 million? Brief names.
SELECT ShortTitle FROM Inquiry WHERE Statutory = 0 AND SetUpYr > '2016' AND CostM < 5;

-- ? Day rate of Quentin Ash?
-- ? what does Quentin Ash charge
SELECT DayRate FROM Counsel WHERE Name = 'Quentin Ash';

-- ? Who are the inquiries' expert witnesses?
-- ? Name the specialists called to give evidence.
SELECT Name FROM Witness WHERE Expert = 1;

-- ? Show each response and its number of recommendations.
-- ? Tally the proposals by the answer they got, answer first.
SELECT Response, count(*) FROM Recommendation GROUP BY Response;

-- ? Average hours of a witness's testimony?
-- ? How long is a stint on the stand, on average?
SELECT avg(Hrs) FROM Testimony;

-- ? Employer of Otis Vane?
-- ? Who does Otis Vane work for?
SELECT Employer FROM Witness WHERE Name = 'Otis Vane';

-- ? Counsel with a day rate below the average.
-- ? Which barristers are cheaper than average?
SELECT Name FROM Counsel WHERE DayRate < (SELECT avg(DayRate) FROM Counsel);
